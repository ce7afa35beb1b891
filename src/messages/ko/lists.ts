import type { ListProblem } from '../../bridge/calls/lists'
import type * as en from '../en'
import { grouped, type Wording } from '../wording'

export const lists: typeof en.lists = {
  intro:
    '수업 단어나 다른 언어의 단어로 게임을 해 보세요. 4~8글자 단어가 든 텍스트, CSV, JSON 파일이면 됩니다.',
  isBackup: '단어 목록이 아니라 백업 파일입니다. 설정에서 ‘백업 가져오기’를 눌러 주세요.',
  choose: '파일 고르기…',
  orDrop: '또는 이 창에 파일을 끌어다 놓으세요',
  reading: '파일을 읽는 중…',
  size: (size, length) => `${length}칸 단어 ${grouped(size)}개`,
  play: '시작',
  delete: '삭제',
  deleteQuestion: (name) => `‘${name}’ 단어장을 삭제할까요?`,
  historyStays: '이 단어장으로 한 게임은 기록과 통계에 남습니다.',
  preview: '읽어 온 단어',
  andMore: (count) => `외 ${grouped(count)}개`,
  length: '단어 길이',
  name: '이름',
  withBundled: (language) => `기본 ${language} 단어도 추측으로 허용`,
  save: '저장하고 시작',
  skipped: (count, reason, lines) =>
    `${grouped(count)}개 건너뜀: ${reason} (${lines.join(', ')}번째 줄${count > lines.length ? ' 등' : ''})`,
  skipReason: {
    length: '길이가 다름',
    notLetters: '숫자나 기호가 섞임',
    repeat: '중복',
    heading: '제목이나 머리글',
    otherScript: '문자 체계가 다름',
  },
}

export const listProblems: Wording<ListProblem> = {
  fileMissing: '파일을 찾을 수 없습니다.',
  fileUnreadable: '파일을 읽을 수 없습니다. 폴더가 아닌지, 읽기 권한이 있는지 확인해 주세요.',
  fileEmpty: '파일이 비어 있습니다.',
  fileTooLarge: ({ limitMb }) => `파일이 너무 큽니다. ${limitMb} MB까지 읽을 수 있습니다.`,
  fileBinary: '텍스트 파일이 아닙니다. 텍스트나 CSV 형식으로 저장해 주세요.',
  noUsableWord:
    '파일에 쓸 수 있는 단어가 없습니다. 단어는 4~8글자여야 하고, 길이를 골랐다면 그 길이여야 합니다.',
  tooManyEntries: ({ limit }) => `항목이 너무 많습니다. ${grouped(limit)}개까지 읽을 수 있습니다.`,
}
