import type { CoachProblem } from '../../bridge/calls/coach'
import type { Lesson } from '../../domain/coach/types'
import type * as en from '../en'
import { capitals, grouped, worded, type Wording } from '../wording'
import { oneIn, slowness } from '../numbers'
import { nth, tileWith } from './grammar'

const SLOWER = {
  hair: '아주 조금',
  tenth: '평균 0.1번쯤',
  quarter: '평균 4분의 1번쯤',
  third: '평균 3분의 1번쯤',
  half: '평균 반 번쯤',
  twoThirds: '평균 3분의 2번쯤',
  whole: '평균 한 번쯤',
  more: '평균 한 번 넘게',
}

function odds(risk: number): string {
  if (risk > 0.999) return '100%'
  const share = oneIn(risk)
  return share ? `${grouped(share.of)}번에 ${share.count}번` : '거의 100%'
}

export const coach: typeof en.coach = {
  title: '코치',
  offer: '물어보면 ‘도움 받음’으로 기록됩니다.',
  ask: { count: '후보 수 보기', candidates: '남은 후보 보기', nudge: '힌트 받기', guess: '최선의 수 보기' },
  askBriefly: { count: '후보 수', candidates: '남은 후보', nudge: '힌트', guess: '최선의 수' },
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
    `최선의 수: ${capitals(guess)}. 이 수를 포함해 평균 ${expected}번이면 맞힙니다${exact ? '' : '(추정)'}.`,
  advice: (guess, expected, exact) =>
    `최선의 수: ${guess}. 이 수를 포함해 평균 ${exact ? '' : '약 '}${expected}번이면 맞힙니다.`,
  noBest: '드문 단어만 남아서 권할 만한 익숙한 단어가 없습니다.',

  review: '복기',
  reviewOf: (name) => `복기: ${name}`,
  skill: '실력',
  luck: '운',
  method: {
    skill: '그때 알 수 있던 정보만 놓고 최선의 수에 얼마나 가까웠는지를 0에서 100으로 나타냅니다.',
    luck: '결과가 얼마나 좋게 나왔는지를 0에서 100으로 나타냅니다. 50이 보통입니다.',
  },
  wonAgainstOdds: (guess) => `마지막 수(${guess})로 맞혔지만, 확률로는 다른 수가 나았습니다.`,
  turnedAt: (turn, guess) => `승부처는 ${turn}번째 수 ${guess}`,
  noSlip: '실수 없는 한 판',
  nothingToJudge: '점수를 매길 만한 추측이 없는 판',
  reviewing: (reviewed, total) => `코치가 ${grouped(total)}판 중 ${grouped(reviewed)}판을 복기했습니다.`,

  verdict: { best: '최선', good: '좋은 수', inaccuracy: '아쉬운 수', mistake: '실수', blunder: '큰 실수' },
  cost: ({ extraGuesses }, best) => {
    const slower = slowness(extraGuesses)
    return slower
      ? `코치의 수(${best})보다 ${SLOWER[slower]} 더 걸립니다.`
      : `코치의 수(${best})만큼 빠릅니다.`
  },
  sameAsCoach: '코치도 같은 수를 골랐을 겁니다.',
  risk: ({ risk, bestRisk }, best) =>
    `질 확률이 ${odds(risk)}입니다. 코치의 수(${best})였다면 ${bestRisk > 0 ? `${odds(bestRisk)}에 그쳤습니다` : '질 일이 없었습니다'}.`,
  sharedRisk: ({ risk }) => `여기서는 최선을 다해도 질 확률이 ${odds(risk)}입니다.`,
  lesson: worded<Lesson>({
    anyOpening: '첫 수는 무엇이든 똑같이 좋아서 점수에 넣지 않습니다.',
    onlyRareWords: '드문 단어만 남은 상황이어서, 몰랐다고 해도 잘못이 아닙니다.',
    learnedNothing: '새로 알아낼 것이 없는 추측이었습니다.',
    beatCoach: '코치보다 좋은 수였습니다. 훌륭합니다!',
    missedCertainWin: ({ guess }) => `후보가 ${capitals(guess)} 하나뿐이어서 바로 이길 수 있었습니다.`,
    riskedLoss: '남은 기회에 비해 후보가 많아서, 후보를 가려내는 일이 먼저였습니다.',
    probeWasBetter: ({ guess }) => `${capitals(guess)} 쪽은 정답일 수 없지만 후보를 더 잘 가려냅니다.`,
    candidateWasBetter: ({ guess }) =>
      `${capitals(guess)} 쪽을 골랐다면 단서도 충분히 얻고 바로 맞힐 수도 있었습니다.`,
    betterSplit: ({ guess, worstCase, playersWorstCase }) =>
      `${capitals(guess)} 쪽은 후보를 많아야 ${grouped(worstCase)}개 남기지만, 이 추측은 ${grouped(playersWorstCase)}개까지 남깁니다.`,
    reusedAbsentTile: ({ tile, turn }) =>
      `${nth(turn)} 줄에서 없다고 나온 ${tileWith(tile, '을')} 다시 써서 한 칸을 버렸습니다.`,
    ignoredClue: ({ turn }) => `${nth(turn)} 줄을 보면 정답일 수 없는 수였습니다.`,
    luckyGuess: ({ odds }) => `운이 좋았습니다. ${grouped(odds)}분의 1 확률이었습니다.`,
  }),
}

export const coachProblems: Wording<CoachProblem> = {
  noSecretFits: '이 단서에 모두 맞는 정답은 없습니다.',
}
