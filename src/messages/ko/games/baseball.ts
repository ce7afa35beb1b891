import { areSame, BEGINNER, CLASSIC, rangeOf, type BaseballRules } from '../../../domain/games/baseball/rules'
import type * as en from '../../en'
import { nth } from '../grammar'

const fromTo = (lowest: number, highest: number): string => `${lowest}~${highest}`

function prompt(rules: BaseballRules): string {
  const { lowest, highest } = rangeOf(rules)
  return rules.repeats
    ? `${fromTo(lowest, highest)}에서 숫자 ${rules.digits}개를 입력하고 Enter를 누르세요. 중복도 됩니다.`
    : `${fromTo(lowest, highest)}에서 서로 다른 숫자 ${rules.digits}개를 입력하고 Enter를 누르세요.`
}

function series(rules: BaseballRules): string {
  if (areSame(rules, CLASSIC)) return '기본 규칙'
  if (areSame(rules, BEGINNER)) return '입문 규칙'
  const { digits, zero, highest, repeats, innings } = rules
  const range = highest ? fromTo(rangeOf(rules).lowest, highest) : zero && '0 포함'
  return [`${digits}자리`, range, repeats && '중복 허용', innings && `${innings}이닝`]
    .filter(Boolean)
    .join(', ')
}

export const baseball: typeof en.games.baseball = {
  name: '숫자 야구',
  series,
  goal: ({ rules }) => `숨은 숫자를 맞혀 보세요. ${prompt(rules)}`,
  lessonGoal: ({ digits, repeats }) =>
    repeats
      ? `숨은 숫자 ${digits}개를 맞혀 보세요. 같은 숫자가 여러 번 나오기도 합니다. 추측할 때마다 단서를 얻습니다.`
      : `서로 다른 숫자 ${digits}개를 맞혀 보세요. 추측할 때마다 단서를 얻습니다.`,
  howToPlay: [
    '숨은 숫자를 맞혀 보세요. 중복을 허용하지 않으면 정답의 숫자는 모두 서로 다릅니다.',
    '숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼, 하나도 맞지 않으면 낫싱입니다.',
  ],
  notes: '메모장',

  prompt,
  picture: {
    title: '스트라이크와 볼',
    secret: '정답',
    guess: '내가 낸 숫자',
    strike: '4는 숫자도 자리도 맞아요.',
    ball: '5는 있지만 자리가 달라요.',
    onlyCounts: '몇 개가 맞았는지만 알려 줘요. 모두 스트라이크면 이겨요!',
  },
  digits: '자릿수',
  range: '숫자 범위',
  fromTo,
  repeats: '중복 허용',
  repeatsHelp: '정답의 숫자는 한 번씩만 셉니다. 정답이 1123이면 1111은 2스트라이크입니다.',
  zero: '0 포함',
  zeroHelp: '0으로 시작하는 숫자도 나옵니다.',
  innings: '9이닝',
  inningsHelp: '아홉 번 안에 맞히지 못하면 집니다.',
  duelInningsHelp: '아홉 번 안에 둘 다 맞히지 못하면 비깁니다.',

  notesHelp: '게임판의 숫자를 누르면 지우거나 동그라미를 치고, 자리를 정해 둘 수 있습니다.',
  memoHelp: '여기나 게임판의 숫자를 눌러 지우고, 동그라미 치고, 자리를 정해 보세요.',
  clearMemo: '메모 지우기',
  undoMemo: '메모 되돌리기',
  memoDigit: (digit, state) => `${digit} 메모: ${{ in: '있음', out: '없음', open: '모름' }[state]}`,
  memoPlace: (digit, place, state) =>
    `${nth(place)} 자리의 ${digit}: ${{ here: '맞음', notHere: '아님', open: '모름' }[state]}`,
  place: (place) => `${['첫', '둘', '셋', '넷', '다섯'][place - 1]}째`,
}
