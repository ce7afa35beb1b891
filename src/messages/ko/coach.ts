import type { CoachProblem } from '../../bridge/calls/coach'
import type { Lesson, Test } from '../../domain/coach/types'
import type * as en from '../en'
import { capitals, grouped, worded, type Wording } from '../wording'
import { oneIn, slowness } from '../numbers'
import { nth, rowsNamed, tiles, tileWith } from './grammar'

const SLOWER = {
  hair: '아주 조금',
  tenth: '평균 0.1수',
  quarter: '평균 0.25수',
  third: '평균 0.3수',
  half: '평균 0.5수',
  twoThirds: '평균 0.7수',
  whole: '평균 1수',
  more: '평균 1수 넘게',
}

const VERDICTS = {
  best: '최선',
  good: '좋은 수',
  inaccuracy: '아쉬운 수',
  mistake: '실수',
  blunder: '큰 실수',
}

function odds(risk: number): string {
  const share = oneIn(risk)
  return share ? `${grouped(share.of)}분의 ${share.count}` : '거의 100%'
}

function worthTesting({ guess, tests, among }: { guess: string; tests: Test[]; among: number }): string {
  const [{ tile, place, having }] = tests
  const of = `후보 ${grouped(among)}개 중`
  if (place)
    return `${capitals(guess)} 쪽은 ${tileWith(tile, '을')} ${nth(place)} 자리에 넣어 봅니다. ${of} ${grouped(having)}개가 그렇습니다.`
  const counts = tests.map((test) => `${tileWith(test.tile, '은')} ${grouped(test.having)}개에`)
  const tested = tileWith(tiles(tests.map(({ tile }) => tile)), '을')
  return `${capitals(guess)} 쪽은 ${tested} 확인합니다. ${of} ${counts.join(', ')} 들어 있습니다.`
}

function toldApart({
  guess,
  tiles: tested,
  groups,
  largest,
  among,
  fewerGroups,
}: Lesson & { code: 'toldApart' }): string {
  const head = `${capitals(guess)} 쪽은 ${tested.length > 0 ? `${tileWith(tiles(tested), '을')} 확인해 ` : ''}후보 ${grouped(among)}개를`
  if (largest === 1) return `${head} 한 번에 모두 가려냅니다.`
  const rest = fewerGroups
    ? `나누지만, 이 추측은 ${grouped(fewerGroups)}갈래에 그칩니다`
    : `나누고, 많아야 ${grouped(largest)}개만 남깁니다`
  return `${head} ${grouped(groups)}갈래로 ${rest}.`
}

export const coach: typeof en.coach = {
  title: '코치',
  offer: '물어보면 ‘도움 받음’으로 기록됩니다.',
  ask: {
    count: '후보 개수 보기',
    candidates: '남은 후보 보기',
    nudge: '힌트 받기',
    guess: '최선의 수 보기',
    meaning: '무슨 뜻이에요?',
  },
  askBriefly: {
    count: '후보 개수',
    candidates: '남은 후보',
    nudge: '힌트',
    guess: '최선의 수',
    meaning: '무슨 뜻이에요?',
  },
  means: '이런 뜻이에요:',
  working: '코치가 생각하는 중…',
  remaining: (count) =>
    count === 1 ? '후보가 하나만 남았습니다.' : `후보가 ${grouped(count)}개 남았습니다.`,
  onlyRare: (count) =>
    count === 0
      ? '이 단어장에는 단서에 모두 맞는 단어가 없습니다.'
      : `익숙한 단어 중에는 맞는 것이 없습니다. 드문 단어 ${grouped(count)}개가 남았지만 코치는 드문 단어를 말해 주지 않습니다.`,
  candidates: '후보',
  andMore: (count) => `외 ${grouped(count)}개`,
  earlierNudges: (count) => `앞서 받은 힌트 ${count}개`,
  showRows: '근거가 되는 줄 표시',
  best: (guess, expected, exact) =>
    `최선의 수: ${capitals(guess)}. 여기서부터 평균 ${expected}번이면 맞힙니다${exact ? '' : '(추정)'}.`,
  advice: (guess, expected, exact) =>
    `최선의 수: ${guess}. 여기서부터 평균 ${exact ? '' : '약 '}${expected}번이면 맞힙니다.`,
  noBest: '드문 단어만 남아서 권할 만한 익숙한 단어가 없습니다.',

  review: '복기',
  reviewOf: (name) => `복기: ${name}`,
  skill: '실력',
  luck: '운',
  method: {
    skill: '첫 수를 뺀 추측이 그때 알 수 있던 단서에 비추어 얼마나 좋았는지를 0에서 100으로 나타냅니다.',
    luck: '결과가 얼마나 좋게 나왔는지를 0에서 100으로 나타냅니다. 50이 보통입니다.',
  },
  wonAgainstOdds: (guess) => `${guess}, 맞히기는 했지만 확률로는 아쉬운 선택이었습니다.`,
  turnedAt: (turn, guess, verdict) => `승부처는 ${turn}번째 추측 ${guess}, ${VERDICTS[verdict]}였습니다.`,
  noSlip: (guess, isGreat, isWon) =>
    `${isWon ? '실수 없이 깔끔한 한 판입니다!' : '실수는 없었습니다.'} ${isGreat ? `특히 ${guess}, 묘수였습니다.` : `${guess} 선택이 가장 좋았습니다.`}`,
  kindWord: (isWon, clever) =>
    clever
      ? `${clever}, 참 좋은 생각이었어요${isWon ? '!' : '. 한 판 더 해 봐요!'}`
      : isWon
        ? '끝까지 생각해서 찾아냈어요!'
        : '어려운 문제였으니 다음 판에 다시 도전해 봐요!',
  firstTry: '첫 수에 바로 맞혔습니다!',
  nothingToJudge: '점수를 매길 만한 추측이 없었습니다.',
  rareAnswer: '정답이 드문 단어였습니다.',
  helped: '코치의 도움을 받은 판입니다.',
  score: (you, coach) =>
    `나 ${you === null ? '실패' : `${you}수`}, 코치 ${coach === null ? '실패' : `${coach}수`}`,
  showLine: '코치의 풀이 보기',
  reviewing: (reviewed, total) => `코치가 ${grouped(total)}판 중 ${grouped(reviewed)}판을 복기했습니다.`,

  verdict: VERDICTS,
  great: '묘수',
  cost: (extraGuesses, better) => `${better}보다 ${SLOWER[slowness(extraGuesses) ?? 'hair']} 손해입니다.`,
  estimate: '어림한 값입니다.',
  onBoard: (board, said) => `${board}번 판: ${said}`,
  sameAsCoach: '코치와 같은 선택입니다.',
  asGoodAs: (best) => `코치가 고른 ${best}만큼 좋습니다.`,
  aheadOfPar: '평범한 추측보다 훨씬 낫습니다.',
  sound: '무난한 선택입니다.',
  risk: (risk, better, bettersRisk) =>
    `질 확률이 ${odds(risk)}까지 올랐습니다. ${better} 쪽이었다면 ${bettersRisk > 0 ? `${odds(bettersRisk)}에 그쳤습니다` : '어느 후보든 기회 안에 찾았습니다'}.`,
  sharedRisk: (risk) => `최선을 다해도 질 확률이 ${odds(risk)}인 상황이었습니다.`,
  lesson: worded<Lesson>({
    anyOpening: '첫 수는 무엇이든 똑같이 좋아서 점수에 넣지 않습니다.',
    onlyRareWords: '흔치 않은 단어만 남아서, 떠올리지 못했어도 잘못이 아닙니다.',
    learnedNothing: '어느 후보가 정답이든 결과가 같아서 얻을 것이 없는 추측이었습니다.',
    beatCoach: '코치보다 나은 선택입니다. 훌륭합니다!',
    escapedTrap: '후보를 하나씩 넣어 보다가는 질 뻔한 장면이었습니다.',
    missedCertainWin: ({ guess }) => `후보가 ${capitals(guess)} 하나뿐이어서 바로 끝낼 기회였습니다.`,
    missedLikeliest: ({ guess }) => `남은 단어 중에는 ${capitals(guess)} 쪽이 가장 유력했습니다.`,
    likelierWord: ({ guess }) => `정답일 확률은 ${capitals(guess)} 쪽이 더 높았습니다.`,
    idea: ({ guess }) => `코치의 생각은 ${capitals(guess)} 쪽이었습니다.`,
    foundRareWord: '흔치 않은 단어만 남았는데도 단서에 맞는 것을 찾아냈습니다.',
    candidateWasBetter: ({ guess, among }) =>
      `후보가 ${grouped(among)}개뿐이라 ${capitals(guess)} 쪽이면 바로 맞힐 기회였습니다.`,
    riskedLoss: ({ among, turns }) =>
      `후보는 ${grouped(among)}개, 기회는 ${turns}번이라 후보를 가려내는 일이 먼저였습니다.`,
    countKnown: ({ tiles: group, count, rows }) =>
      `${tiles(group)} 중 ${count > 0 ? `정확히 ${count}개가 들어 있다는` : '아무것도 들어 있지 않다는'} 것은 ${rowsNamed(rows)}에서 이미 드러났습니다.`,
    reusedAbsentTile: ({ tile, row }) =>
      `${rowsNamed([row])}에서 없다고 나온 ${tileWith(tile, '을')} 다시 썼습니다.`,
    samePlace: ({ tile, row }) =>
      `${rowsNamed([row])}에서 아니라고 나온 자리에 ${tileWith(tile, '을')} 다시 넣었습니다.`,
    ignoredClue: ({ row }) => `${rowsNamed([row])}과 어긋나서 애초에 정답이 아니었습니다.`,
    doubledTile: ({ tile }) => `${tileWith(tile, '을')} 겹쳐 써서 새 글자를 확인할 칸이 줄었습니다.`,
    rareTile: ({ tile, having, among }) =>
      `후보 ${grouped(among)}개 중 ${having > 0 ? `${grouped(having)}개에만 있는` : '어디에도 없는'} ${capitals(tile)}에 한 칸을 썼습니다.`,
    settledTiles: ({ tiles: known }) => `이미 아는 ${tileWith(tiles(known), '을')} 다시 확인했습니다.`,
    leftTogether: ({ words }) => `${tiles(words)} 중 어느 것인지 가려내지 못합니다.`,
    crowded: ({ largest, among }) =>
      `후보 ${grouped(among)}개 중 ${grouped(largest)}개가 같은 결과로 몰립니다.`,
    worthTesting,
    toldApart,
    boardHadOneWord: ({ board, guess }) =>
      `${board}번 판은 후보가 ${capitals(guess)} 하나뿐이어서 손해 없이 끝낼 수 있었습니다.`,
    mightSolveBoard: ({ board, guess }) =>
      `${capitals(guess)} 쪽이면 ${board}번 판을 바로 맞힐 수도 있었습니다.`,
    weakOnBoard: ({ board }) => `차이는 ${board}번 판에서 가장 큽니다.`,
    acrossBoards: ({ groups, among }) =>
      `남은 판의 후보 ${grouped(among)}개를 모두 ${grouped(groups)}갈래로 나눕니다.`,
    leftHiding: ({ guess, left, playersLeft }) =>
      `정답이 숨을 단어가 ${grouped(playersLeft)}개 남았습니다. ${capitals(guess)} 쪽이었다면 ${grouped(left)}개였습니다.`,
    luckyGuess: ({ odds }) => `약 ${grouped(odds)}분의 1 확률을 뚫은 행운입니다.`,
  }),
}

export const coachProblems: Wording<CoachProblem> = {
  dayToCome: '아직 오지 않은 날짜입니다.',
  answerDoesNotFit: '그 정답으로는 이런 결과가 나오지 않습니다.',
  noMeaning: '이 단어는 단어장에 뜻풀이가 없습니다.',
  noSecretFits: '이 단서에 모두 맞는 정답은 없습니다.',
}
