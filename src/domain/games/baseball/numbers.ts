import type { Stock } from '../contract'
import { seriesOf } from '..'
import { CLASSIC, type BaseballRules } from './rules'
import { scramble } from '../../scramble'

export function digitsOf(rules: BaseballRules): string[] {
  return [...(rules.zero ? '0123456789' : '123456789')]
}

/** Every secret that the rules allow, in ascending order. */
export function numbersOf(rules: BaseballRules): string[] {
  const digits = digitsOf(rules)
  const longer = (start: string): string[] => digits.filter((d) => !start.includes(d)).map((d) => start + d)
  let numbers = ['']
  for (let place = 0; place < rules.digits; place++) numbers = numbers.flatMap(longer)
  return numbers
}

/** Only the classic game has a daily. Its order is everybody's, so it never changes. */
export function numberStock(rules: BaseballRules): Stock {
  const answers = numbersOf(rules)
  const classic = seriesOf(rules) === seriesOf(CLASSIC)
  const dailies = classic ? [...answers].sort((a, b) => scramble(Number(a)) - scramble(Number(b))) : null
  return { answers, dailies, lookUp: (guess) => guess }
}
