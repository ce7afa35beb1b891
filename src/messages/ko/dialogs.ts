import type * as en from '../en'
import { grouped } from '../wording'

export const dialogs: typeof en.dialogs = {
  digits: '자릿수',
  zero: '0 포함',
  zeroHelp: '0으로 시작하는 숫자도 나옵니다.',
  innings: '9이닝',
  inningsHelp: '아홉 번 안에 맞히지 못하면 집니다.',
  boardsAreKept: '진행 중인 게임과 통계는 규칙마다 따로 보관됩니다.',
  strictness: '난이도',
  strictnessHelp: {
    normal: '단어장에 있는 단어는 무엇이든 입력할 수 있습니다.',
    hard: '맞힌 글자는 그 자리에 두고, 드러난 글자는 모두 다시 써야 합니다.',
    strict: '지금까지 나온 단서에 모두 맞는 단어만 입력할 수 있습니다.',
  },
  onlyRelaxes: '시작한 게임의 난이도는 낮출 수만 있습니다. 더 높은 난이도는 다음 게임부터 적용됩니다.',
  apply: '적용',
  practise: '이 규칙으로 연습하기',

  previousMonth: '이전 달',
  nextMonth: '다음 달',
  dayState: { won: '성공', lost: '실패', begun: '푸는 중', open: '풀지 않음' },
  archiveHelp: '지난 문제도 전적에 들어가지만, 끊긴 연속 일수를 이어 주지는 않습니다.',

  duelHelp: '컴퓨터와 서로 숫자를 숨기고 번갈아 추측합니다. 기회는 똑같이 주어지므로 비길 수도 있습니다.',
  level: '상대',
  levelHelp: { rookie: '가끔 실수를 합니다.', regular: '단서를 놓치지 않습니다.', ace: '코치만큼 잘합니다.' },
  hiding: '내 숫자',
  typeNumber: '입력해 두기',
  typeNumberHelp: '판정은 앱이 대신 합니다. 컴퓨터는 내 숫자를 볼 수 없습니다.',
  keepInHead: '머릿속에만 두기',
  keepInHeadHelp: '컴퓨터가 추측할 때마다 직접 판정합니다.',
  startDuel: '대결 시작',

  haveCode: '받은 도전장 풀기',
  code: '도전 코드',
  codeHelp: '코드나 받은 메시지를 그대로 붙여 넣으세요.',
  openCode: '풀기',
  resumeChallenge: '풀던 도전장 이어서 풀기',
  makeCode: '친구에게 도전장 보내기',
  secret: '정답',
  create: '코드 만들기',
  yourCode: '만든 코드',
  secretHelp: '정답을 정해 주세요.',
}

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
