import type { SourceFindings } from '../../domain/other-results/findings'
import type { SkipReason } from '../../domain/other-results/senders'
import { scoreText, type PuzzleNumber, type Source } from '../../domain/other-results/sources'
import type { Mismatch } from '../../domain/other-results/totals'
import type * as en from '../en/other-results'
import { grouped, sentences } from '../wording'
import { dates } from './grammar'

const SOURCE: Record<Source, string> = { wordle: 'Wordle', kordle: '꼬들' }

const SKIP_REASON: Record<SkipReason, string> = {
  number: '없는 문제 번호',
  score: '점수가 1~6도 X도 아님',
  rowWidth: '칸 수가 맞지 않는 줄이 있음',
  rowCount: '점수와 줄 수가 다름',
  lastRow: '성공인데 마지막 줄이 정답이 아님',
  earlyWin: '정답 줄 뒤에 줄이 더 있거나, 맞혔는데 실패로 적힘',
  future: '아직 나오지 않은 문제',
  notDaily: '모두가 함께 푸는 오늘의 문제가 아님',
  repeat: '앞에 나온 번호라서 처음 것만 셈',
}

const MISMATCH: Record<Mismatch['figure'], (stated: string, actual: string) => string> = {
  wins: (stated, actual) => `분포를 더하면 ${stated}승인데 게임 수는 ${actual}판입니다`,
  won: (stated, actual) => `${stated}승이라고 되어 있지만 분포를 더하면 ${actual}승입니다`,
  lost: (stated, actual) => `${stated}패라고 되어 있지만 게임 수에서 승리를 빼면 ${actual}패입니다`,
  winPercent: (stated, actual) => `분포로 계산한 승률은 ${stated}%가 아니라 ${actual}%입니다`,
  maxStreak: (stated, actual) => `최다 연속 정답(${stated})이 전체 승리(${actual})보다 많습니다`,
  currentStreak: (stated, actual) => `현재 연속 정답(${stated})이 최다 연속 정답(${actual})보다 많습니다`,
}

function span({ from, to }: SourceFindings): string {
  return from === to ? dates.day(from) : `${dates.day(from)}~${dates.day(to)}`
}

function puzzle({ source, number }: PuzzleNumber): string {
  return `${SOURCE[source]} ${grouped(number)}번`
}

function recorded(found: SourceFindings): string {
  const { fresh, inTotals, known, replaced } = found
  const some = (count: number): string => `${SOURCE[found.source]} 결과 ${grouped(count)}건`
  if (fresh + replaced === 0) return `${some(known)}은 이미 있습니다(${span(found)}).`
  const included = inTotals === fresh ? '' : `그중 ${grouped(inTotals)}건은 `
  return sentences(
    `${fresh === 0 ? `${some(replaced)}을 바꿨습니다` : `${some(fresh)}을 기록했습니다`}(${span(found)}).`,
    inTotals > 0 && `${included}누적 기록에 이미 들어 있어 게임 수에는 더하지 않습니다.`,
    fresh > 0 && replaced > 0 && `${grouped(replaced)}건은 새 결과로 바꿨습니다.`,
    known > 0 && `${grouped(known)}건은 이미 있습니다.`,
  )
}

export const otherResults: typeof en.otherResults = {
  title: '가져온 결과',
  source: SOURCE,
  from: '출처',
  invitation: '그동안의 기록을 가져오세요',
  invitationHelp:
    'Wordle과 꼬들의 내 결과는 따로 모아 보여 드리고, 친구들의 결과로는 달마다 순위표를 만듭니다.',
  pasteHint: '공유한 결과를 이 창 어디에나 붙여 넣거나, 내보낸 대화 파일을 끌어다 놓으세요.',
  chooseFile: '대화 파일 고르기…',
  typeTotals: '누적 기록 입력…',
  remove: '삭제…',
  removeQuestion: (source) => `${SOURCE[source]} 기록을 모두 삭제할까요?`,
  removeDetail: (count, hasTotals) =>
    `${[count > 0 && `결과 ${grouped(count)}건`, hasTotals && '누적 기록'].filter(Boolean).join('과 ')}을 삭제합니다. 다른 기록과 친구들의 결과는 그대로 남습니다.`,
  confirmRemove: '삭제',
  includesTotals: (played, asOf) =>
    `${dates.day(asOf)} 기준 누적 기록 ${grouped(played)}판이 들어 있습니다. 그날까지의 결과는 달력에만 표시하고 다시 세지 않습니다.`,
  outgrownTotals: (played, asOf) =>
    `${dates.day(asOf)}까지의 결과가 누적 기록(${grouped(played)}판)보다 많아서 누적 기록은 세지 않습니다.`,
  calendarSummary: (won, lost) => `성공 ${won}일, 실패 ${lost}일`,
  grids: '결과 모음',
  number: (number) => `${grouped(number)}번`,
  noRows: '색 칸 없이 공유됨',
  analyse: '분석',
  puzzle,
  deleteResult: (number) => `${grouped(number)}번 삭제`,
  deleted: (result) => `${puzzle(result)} 결과를 삭제했습니다.`,

  importTitle: '결과 가져오기',
  reading: '읽는 중…',
  whoAreYou: '이 중 누가 나인가요?',
  noName: '(이름 없음)',
  shared: (count) => `결과 ${grouped(count)}건`,
  morePeople: (count) => `외 ${grouped(count)}명`,
  found: '찾은 내용',
  sourceFound: (found) =>
    `${SOURCE[found.source]} 결과 ${grouped(found.fresh + found.known)}건, ${span(found)}`,
  known: (count) => `그중 ${grouped(count)}건은 이미 있습니다.`,
  skipped: ({ reason, count, lines }, listed = lines.length) =>
    `${grouped(count)}건 건너뜀: ${SKIP_REASON[reason]} (${lines.slice(0, listed).join(', ')}번째 줄${count > listed ? ' 등' : ''})`,
  onlyYours: '내 결과만 저장합니다. 대화 내용과 다른 사람의 이름, 결과는 남기지 않습니다.',
  doubt: (doubt) =>
    doubt.reason === 'sign'
      ? `여러 사람의 결과일 수 있는데 보낸 사람을 구별할 수 없습니다. ${doubt.line}번째 줄(“${doubt.text}”)에 이름이나 시각이 있는 것 같습니다.`
      : `여러 사람의 결과일 수 있는데 보낸 사람을 구별할 수 없습니다. ${'number' in doubt ? puzzle(doubt) : '같은 문제'}에 서로 다른 결과가 둘 있습니다(${doubt.line}번째 줄).`,
  pickMyself: '내 결과 직접 고르기',
  withoutName: (count) => `이름 없는 결과 ${grouped(count)}건`,
  whichAreYours: '어느 것이 내 결과인가요?',
  narrow: '내 이름으로 찾기',
  pickAll: '모두 선택',
  pickNone: '선택 해제',
  line: (line) => `${grouped(line)}번째 줄`,
  moreToPick: (count) => `외 ${grouped(count)}건`,
  beyondPicking: (count) => `마지막 ${grouped(count)}건은 고를 수 없습니다. 파일을 나눠서 가져오세요.`,
  differs: () => '같은 번호에 다른 결과가 저장되어 있습니다',
  replace: ({ kept, found }) =>
    `${puzzle(kept)} 바꾸기: ${scoreText(kept)} → ${scoreText(found)}${kept.score === found.score ? '(색 칸이 다름)' : ''}`,
  replaceAll: '모두 바꾸기',
  noNames: '보낸 사람 이름이 없어서 모든 결과를 내 것으로 봅니다.',
  save: (count) => `결과 ${grouped(count)}건 저장`,
  nothingNew: '새로 저장할 결과가 없습니다.',

  notice: '붙여 넣은 결과',
  recorded,
  undo: '되돌리기',
  undoLast: { import: '마지막 가져오기 되돌리기', deletion: '마지막 삭제 되돌리기' },
  undone: '되돌렸습니다. 결과와 누적 기록이 이전 상태로 돌아갔습니다.',
  show: '보기',

  totalsTitle: '다른 게임의 누적 기록',
  totalsHelp: '그 게임의 통계 화면에 있는 숫자를 옮겨 적으세요.',
  winPercent: '승률(%)',
  currentStreak: '현재 연속 정답',
  maxStreak: '최다 연속 정답',
  winsIn: (turns) => `${turns}번 만에 맞힌 게임 수`,
  includesToday: '오늘 게임도 들어 있는 숫자인가요?',
  lastGame: { today: '예', yesterday: '아니요', earlier: '더 예전 기록' },
  asOf: '기준일',
  asOfHelp: '이 숫자에 들어 있는 마지막 게임의 날짜입니다. 그 뒤의 결과는 여기에 더합니다.',
  replaces: (played, asOf) =>
    `저장하면 ${dates.day(asOf)} 기준 누적 기록(${grouped(played)}판)을 대신합니다.`,
  saveTotals: '누적 기록 저장',
  replaceTotalsQuestion: '게임 수가 더 적은 기록으로 바꿀까요?',
  replaceTotals: '바꾸기',
  assumedToday: (yesterday) =>
    `오늘 게임이 들어 있는지는 파일로 알 수 없습니다. 들어 있지 않다면 --date ${yesterday} 옵션으로 다시 가져오세요.`,
  unlikelyDay: (day) =>
    `기준일(${dates.day(day)})이 아직 오지 않았거나 ${SOURCE.wordle}이 나오기 전입니다. 잘못 적었다면 --date를 고쳐 다시 가져오세요.`,
  totalsImported: {
    saved: ({ source, played, asOf }) =>
      `${SOURCE[source]} 누적 기록 ${grouped(played)}판을 ${dates.day(asOf)} 기준으로 저장했습니다.`,
    same: ({ source, played, asOf }) =>
      `${SOURCE[source]} 누적 기록 ${grouped(played)}판은 ${dates.day(asOf)} 기준으로 이미 있습니다.`,
    older: ({ source, played, asOf }) =>
      `더 최근의 ${SOURCE[source]} 누적 기록(${dates.day(asOf)} 기준 ${grouped(played)}판)이 있어 그대로 둡니다. 바꾸려면 --replace를 붙이세요.`,
  },

  chooseName: '대화에서 결과를 공유한 사람은 다음과 같습니다. --me 이름으로 누가 나인지 알려 주세요.',
  pickInWindow:
    '아무것도 가져오지 않았습니다. 파일을 앱 창에 끌어다 놓고 내 결과를 고르거나, 파일에 내 결과만 남겨 주세요.',
  leftUnnamed: (count) =>
    `보낸 사람을 알 수 없는 결과 ${grouped(count)}건은 뺐습니다. 파일을 앱 창에 끌어다 놓으면 직접 고를 수 있습니다.`,
  difference: ({ kept, found }) =>
    `${puzzle(kept)}: 저장된 결과는 ${scoreText(kept)}, 파일의 결과는 ${scoreText(found)}${kept.score === found.score ? '(색 칸이 다름)' : ''}입니다.`,
  replaceWithFlag: (count) => `이 ${grouped(count)}건을 바꾸려면 --replace를 붙여 다시 가져오세요.`,
  noSuchName: (name) => `“${name}” 님이 공유한 결과는 없습니다. 결과를 공유한 사람은 다음과 같습니다.`,
  nothingImported: '아무것도 가져오지 않았습니다.',
}

export const otherResultsProblems: typeof en.otherResultsProblems = {
  noResults:
    '결과를 찾지 못했습니다. “Wordle 1,234 4/6”, “꼬들 1610 5/6”, “풀카운트”처럼 시작하는 공유 결과, 그런 결과가 든 WhatsApp·카카오톡·텔레그램(JSON) 대화 파일, “gamesPlayed”가 든 누적 기록 JSON을 읽을 수 있습니다.',
  chatTooLarge: ({ limitMb }) =>
    `대화 파일이 너무 큽니다. 압축 전후 모두 ${limitMb}MB까지 읽을 수 있습니다. 사진과 동영상을 빼고 내보내 주세요.`,
  pasteTooLong: '붙여 넣기에는 너무 깁니다. 텍스트 파일로 저장해서 창에 끌어다 놓으세요.',
  zipUnreadable: '압축 파일이 손상되었거나 암호가 걸려 있습니다. 대화를 다시 내보내 주세요.',
  zipHasNoChat: '압축 파일에 대화가 없습니다. .txt나 .csv 파일, 또는 result.json이 들어 있어야 합니다.',
  chatCutOff: '대화 파일의 JSON이 중간에 끊겼습니다. 대화를 다시 내보내 주세요.',
  chatSyntax: ({ line }) => `${line}번째 줄의 메시지가 올바른 JSON이 아닙니다. 대화를 다시 내보내 주세요.`,
  telegramHtml:
    '텔레그램에서 HTML로 내보낸 파일은 읽을 수 없습니다. 형식을 JSON으로 골라 다시 내보낸 뒤 result.json을 가져오세요.',
  nothingToUndo: '되돌릴 것이 없습니다. 마지막으로 가져온 결과나 누적 기록만 한 번 되돌릴 수 있습니다.',
  totalsDayUnsaid: '오늘 게임이 들어 있는지 골라 주세요.',
  totalsFewer: ({ played, kept }) =>
    `저장된 누적 기록은 ${grouped(kept)}판인데 이 기록은 ${grouped(played)}판뿐입니다.`,
  readingGone: '파일이 이미 닫혔습니다. 다시 골라 주세요.',
  totalsUnreadable: '누적 기록이 올바른 JSON이 아닙니다. {부터 }까지 모두 복사해 주세요.',
  totalsDay: '기준일은 그 게임이 나온 날부터 오늘까지만 고를 수 있습니다.',
  totalsField: ({ field }) => `누적 기록의 “${field}” 항목이 없거나 게임 수로 읽을 수 없습니다.`,
  totalsMismatch: ({ figure, stated, actual }) =>
    `숫자가 서로 맞지 않습니다. ${MISMATCH[figure](grouped(stated), grouped(actual))}.`,
}
