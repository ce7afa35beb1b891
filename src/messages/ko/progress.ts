import type { Feedback } from '../../domain/clues/marks'
import type { Habit } from '../../domain/coach/types'
import type * as en from '../en'
import { oneIn, percent, roughly } from '../numbers'
import { capitals, grouped } from '../wording'

const HABITS: Record<Habit, (kind: Feedback['kind']) => [string, string]> = {
  weakOpening: (kind) => [
    '약한 첫 수로 시작합니다',
    kind === 'marks'
      ? '자주 쓰이는 글자가 겹치지 않게 든 단어로 시작하세요.'
      : '첫 수에는 여러 숫자를 고루 넣고, 같은 숫자는 두 번까지만 쓰세요.',
  ],
  missedFinish: () => [
    '하나 남은 후보를 놓칩니다',
    '다음 수를 내기 전에 답이 이미 정해지지 않았는지 살펴보세요.',
  ],
  reusedAbsent: (kind) => [
    kind === 'marks' ? '회색 글자를 다시 씁니다' : '없다고 밝혀진 숫자를 다시 씁니다',
    '이미 지웠다면 더 나올 단서가 없습니다. 그 자리에는 안 써 본 것을 넣으세요.',
  ],
  samePlace: () => [
    '노란 글자를 같은 자리에 또 놓습니다',
    '노란 글자는 제자리를 찾을 때까지 매번 옮겨 보세요.',
  ],
  doubledTiles: (kind) =>
    kind === 'marks'
      ? [
          '너무 일찍 같은 글자를 겹쳐 씁니다',
          '후보가 많을 때는 자리마다 다른 글자를 넣어야 더 많이 알아냅니다.',
        ]
      : [
          '너무 일찍 같은 숫자를 겹쳐 씁니다',
          '후보가 많을 때는 같은 숫자를 또 쓰기보다 다른 숫자를 넣는 편이 대개 낫습니다.',
        ],
  guessedTooSoon: () => [
    '후보를 가려내야 할 때 정답부터 노립니다',
    '비슷한 후보가 여럿 남았으면 먼저 그것들을 가려내는 수를 내세요.',
  ],
  ruledOutGuess: () => [
    '단서에 어긋나는 수를 냅니다',
    '내기 전에 모든 줄과 맞춰 보세요. 단서에 맞아야 정답도 노려 봅니다.',
  ],
  weakSplit: () => ['후보를 별로 줄이지 못합니다', '후보마다 결과가 달라지는 쪽을 고르세요.'],
}

function often(share: number): string {
  const odds = oneIn(share)
  if (!odds) return share === 1 ? '매 판' : '거의 매 판'
  return `${odds.of}판에 ${odds.count}판꼴로`
}

export const progress: typeof en.progress = {
  you: '내 평균',
  coach: '코치의 평균',
  withLosses: (rules, { lossCounts }) => `${rules}, 진 판은 ${lossCounts}수로 계산`,
  sameSecrets: (games) => `같은 문제 ${grouped(games)}개 기준`,
  month: '이달의 나 : 코치',
  monthsScore: ({ won, drawn, lost }) => `${grouped(won)}승 ${grouped(drawn)}무 ${grouped(lost)}패`,
  skill: '실력',
  skillLine: '실력 변화',
  reviewed: (reviewed, played) =>
    reviewed < played ? `${grouped(played)}판 중 ${grouped(reviewed)}판 복기함` : `${grouped(played)}판 기준`,

  habits: '손해가 큰 습관',
  tooFew: (needed) => `아직 기록이 적습니다. ${grouped(needed)}판을 더 하면 코치가 습관을 찾아 드립니다.`,
  stillReviewing: '코치가 아직 지난 게임을 복기하고 있습니다.',
  noHabits: '손해를 보는 습관이 보이지 않습니다. 훌륭합니다!',
  costliest: '손해가 가장 큼',
  commonest: '가장 잦음',
  habit: ({ habit, share, guesses, risk }, kind) =>
    `${often(share)} ${HABITS[habit](kind)[0]}. 한 판에 평균 ${roughly(guesses)}수 손해${risk >= 0.005 ? `이고, 100판에 ${Math.round(risk * 100)}판을 더 집니다` : '입니다'}.`,
  advice: (habit, kind) => HABITS[habit](kind)[1],
  change: (change) => {
    if (!change) return '나아지고 있는지는 몇 판 더 봐야 알겠습니다.'
    const said = {
      better: '나아지고 있습니다',
      worse: '잦아지고 있습니다',
      steady: '뚜렷한 변화가 없습니다',
    }[change.direction]
    return `${said}. 예전 게임에서는 ${percent(change.earlier)}, 최근 게임에서는 ${percent(change.later)}입니다.`
  },
  examples: '이 습관이 나온 게임',
  example: ({ guess, better }, day) => `${day}: ${capitals(guess)} (더 좋은 수: ${capitals(better)})`,
  drill: '훈련하기',

  openings: '내 첫 수',
  opening: '첫 수',
  worth: '코치의 수 대비',
  extra: (guesses) => (guesses < 0.005 ? '차이 없음' : `+${guesses.toFixed(2)}수`),
  coachsOpening: (guess) =>
    `코치의 첫 수는 ${capitals(guess)}입니다. 마지막 열은 그 뒤를 최선으로 풀었을 때의 손해로, 운과는 상관없습니다.`,
  equalOpenings: '이 게임에서는 무엇으로 시작해도 똑같습니다. 성적은 운과 그 뒤의 풀이에서 갈립니다.',
}
