import type { ListProblem } from '../../bridge/calls/lists'
import type * as en from '../en'
import { grouped, type Wording } from '../wording'

export const lists: typeof en.lists = {
  intro:
    '수업 단어나 다른 언어의 단어로 게임을 해 보세요. 4~8글자 단어가 든 텍스트, CSV, JSON 파일이면 됩니다.',

  choose: '파일 고르기…',
  type: '직접 입력하거나 붙여넣기',
  orDrop: '이 창에 파일을 끌어다 놓아도 됩니다.',
  reading: '읽는 중…',
  size: (size, length) => `${length}칸 단어 ${grouped(size)}개`,
  play: '시작',
  edit: '편집',
  delete: '삭제',
  deleteQuestion: (name) => `‘${name}’ 단어장을 삭제할까요?`,
  historyStays: '이 단어장으로 한 게임은 기록과 통계에 남습니다.',
  newList: '새 단어장',
  editing: (name) => `‘${name}’ 편집`,
  words: '단어',
  wordsHelp: '한 줄에 한 단어씩 적고, 뜻은 ‘ = ’ 뒤에 적으세요. 스프레드시트의 셀을 붙여넣어도 됩니다.',
  wordsExample: 'apple = 사과\nlemon\ngrape',
  noWordsYet: '아직 쓸 수 있는 단어가 없습니다. 단어는 4~8칸이어야 합니다.',
  tooLongToEdit:
    '단어가 너무 많아 여기서는 고칠 수 없습니다. 단어를 바꾸려면 같은 이름으로 파일을 추가해 주세요.',
  table: '첫 몇 행',
  tickColumns: '단어가 든 열을 고르세요. 아무 열도 고르지 않으면 모든 셀을 단어로 읽습니다.',
  column: (number, header) => `${number}열${header ? `(${header})` : ''}`,
  columnNamed: (column) => column,
  row: '행',
  headerRow: '머리글 행',
  meanings: '뜻',
  none: '없음',
  language: '언어',
  otherLanguage: '그 밖의 언어',
  encoding: '인코딩',
  ignoreAccents: '악센트 무시',
  ignoreAccentsHelp: 'ELEVE로 입력해도 élève로 인정합니다.',
  preview: '읽어 온 단어',
  explained: (count) => `뜻이 있는 단어 ${grouped(count)}개`,
  sameAs: (name) => `‘${name}’ 단어장과 단어가 같습니다. 그 단어장은 그대로 둡니다.`,
  andMore: (count) => `외 ${grouped(count)}개`,
  length: '단어 길이',
  name: '이름',
  withBundled: (language) => `기본 ${language} 단어도 추측으로 허용`,
  save: '저장하고 시작',
  saveChanges: '변경 내용 저장',
  replace: (name) => `‘${name}’ 바꾸기`,
  replaceHelp: '같은 이름의 단어장이 있습니다. 기록은 그대로 두고 단어만 바꿉니다.',
  discardQuestion: '입력한 내용을 버릴까요?',
  discardDetail: '이 단어장에서 바꾼 내용을 아직 저장하지 않았습니다.',
  discard: '버리기',
  keepEditing: '계속 편집',
  readAs: (encoding) => `${encoding} 인코딩으로 읽음. 틀렸다면 --encoding으로 지정해 주세요`,
  tookColumns: (columns) => `${columns}에서 읽음. 다른 열은 --column으로 고를 수 있습니다`,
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
    '파일에 쓸 수 있는 단어가 없습니다. 단어는 4~8글자여야 하고, 길이나 열을 골랐다면 그에 맞아야 합니다.',
  tooManyEntries: ({ limit }) => `항목이 너무 많습니다. ${grouped(limit)}개까지 읽을 수 있습니다.`,
  tooManyLetters: ({ limit }) =>
    `글자 종류가 너무 많아 자판을 만들 수 없습니다. ${grouped(limit)}가지까지 쓸 수 있습니다.`,
  noSuchColumn: ({ column, width }) => `‘${column}’ 열이 없습니다. 이 파일의 열은 ${width}개입니다.`,
  listIsBackup: '단어 목록이 아니라 백업 파일입니다. 설정에서 ‘백업 가져오기’를 눌러 주세요.',
  listNameTaken: ({ name }) => `‘${name}’ 단어장이 이미 있습니다. 다른 이름을 입력해 주세요.`,
}
