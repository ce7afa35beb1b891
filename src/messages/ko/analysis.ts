import type * as en from '../en'
import { grouped } from '../wording'

export const analysis: typeof en.analysis = {
  tabs: '코치 도구',
  title: '분석',
  allGames: '게임 목록',
  recent: '최근 게임',
  noRecent: '게임을 끝내면 여기에서 복기할 수 있습니다.',
  elsewhere: '다른 곳에서 한 게임',
  elsewhereHelp:
    '휴대폰이나 종이에서 한 게임도, 아직 하는 중인 게임도 됩니다. 보관하기 전에는 기록에 남지 않습니다.',
  game: '게임',
  list: '단어장',
  answer: '정답(알고 있다면)',
  answerHelp: '비워 두면 추측마다 나온 결과를 직접 넣고 다음 수를 추천받습니다.',
  open: '분석판 열기',
  resume: '입력하던 게임 이어 보기',
  keepTitle: '이 게임을 보관할까요?',
  keepHelp: '성장 기록과 훈련에 쓰이고, 승패 통계에는 들어가지 않습니다.',
  playedOn: '한 날짜',
  keep: '보관하기',
  kept: '다른 곳에서 한 게임',
  keptFor: (day) => `${day}, 다른 곳에서 한 게임`,
  unkeep: '이 게임 지우기',
  unkeepQuestion: '보관한 게임을 지울까요?',
  unkeepDetail: '성장 기록과 훈련에서 빠집니다. 그날 가져온 결과는 그대로 남습니다.',
  half: '누구의 추측',

  moves: '추측 목록',
  steps: '추측 넘겨 보기',
  step: { first: '첫 수', previous: '이전 수', next: '다음 수', last: '마지막 수' },
  narrowed: (before, after) => `${grouped(before)} → ${grouped(after)}`,
  narrowedInWords: (before, after) => `후보 ${grouped(before)}개에서 ${grouped(after)}개로`,
  turn: (turn) => `${turn}번째 수`,
  nextTurn: '다음 수는?',
  turningPoint: '승부처',
  cutShort: (count) => `처음 ${count}수만 복기합니다.`,
  ending: {
    won: (turns) => `${grouped(turns)}번 만에 맞혔습니다.`,
    lost: (turns) => `${grouped(turns)}번 추측했지만 맞히지 못했습니다.`,
    open: (turns) => `지금까지 ${grouped(turns)}번 추측했습니다.`,
  },
  line: {
    won: (turns) => `이 수순이면 ${turns}번 만에 맞힙니다.`,
    lost: () => '이 수순으로는 기회가 모자랍니다.',
    unnamed: (turns) =>
      turns === null
        ? '코치의 단어장에 없는 정답이라 풀이가 여기서 끝납니다.'
        : `여기서부터 코치는 밝히지 않는 드문 단어를 써서, 모두 ${turns}번 만에 맞힙니다.`,
  },
  fortune: { kind: '운이 따랐습니다.', harsh: '운은 따르지 않았습니다.' },

  whatIf: (turn) => `${turn}번째 수가 달랐다면? 입력해 보세요`,
  typeNext: (turn) => `${turn}번째 수를 입력하세요`,
  typeAgain: (turn) => `${turn}번째 수를 다시 입력하세요`,
  useAnyway: '그래도 쓰려면 Enter를 한 번 더 누르세요.',
  inLine: '가정한 수순',
  coachsRows: '코치의 풀이',
  backToGame: '실제 게임으로',
  retry: '여기서부터 다시 풀기',
  retrying: '다시 푸는 중',
  retryHelp: '끝날 때까지 코치는 말하지 않고, 기록에도 남지 않습니다.',
  otherSecret: '단서에 맞는 다른 정답으로 바꾸기',
  secretDrawn: '이 단서에 맞는 다른 정답으로 바꿨습니다.',
  stopRetrying: '코치 보기',
  coachsLine: '코치가 이어서 풀기',
  amend: '이 줄 고치기',
  remove: '이 줄 지우기',
  askMarks: '칸을 누르거나 칸 번호를 눌러 색을 맞추세요.',
  askCount: (guess) => `${guess}의 결과는 무엇이었나요?`,
  markTile: (place, tile, mark) => `${place}번 칸, ${tile}, ${mark}`,
  marksDone: '완료',
  contradiction: (rows, isListed) => {
    const none = isListed ? '단어가 이 단어장에는 없습니다' : '정답이 없습니다'
    const clash =
      rows.length === 1
        ? `${rows[0]}번 줄처럼 나오는 ${none}.`
        : `${rows.join(', ')}번 줄이 서로 어긋나서 모두 맞는 ${none}.`
    return `${clash} 잘못 넣지 않았는지 확인해 보세요.${isListed ? ' 단어장에 없는 정답이라면 그대로 이어 가면 됩니다.' : ''}`
  },

  details: '고른 수',
  why: '이유',
  deduction: '이렇게 알 수 있었습니다',
  advice: (guess) => `코치의 추천: ${guess}`,
  left: (count) => `후보 ${grouped(count)}개`,
  compare: '가장 좋은 수와 견주어 보기',
  rareChance: (chance) => `드문 단어일 확률은 ${chance}입니다.`,
  showAll: (count) => `${grouped(count)}개 더 보기`,
  showFewer: '접기',
  tryIt: (guess) => `${guess} 넣어 보기`,
  splits: '후보가 나뉘는 모습',
  played: '둔 수',
  coachs: '코치의 수',
  better: '더 나은 수',
  both: '둔 수이자 코치의 수',
  splitFigures: (groups, largest) => `${grouped(groups)}갈래, 많아야 ${grouped(largest)}개씩`,
  came: '나온 결과',
  unnamed: '드문 단어라서 코치가 말해 주지 않습니다.',
  top: '가장 좋은 수',
  columns: { guess: '추측', expected: '남은 횟수', risk: '질 확률' },
  couldWin: '정답 후보',
  safe: '없음',
  topHelp: '남은 횟수는 이 추측부터 정답까지 걸리는 평균입니다.',
  estimates: '≈는 추정값입니다.',
}
