import { scramble } from '../../scramble'
import { stockOfAll, type Stock } from '../contract'
import { isClassic, rangeOf, type BaseballRules } from './rules'

function digitsOf(rules: BaseballRules): string[] {
  const { lowest, highest } = rangeOf(rules)
  return [...'0123456789'.slice(lowest, highest + 1)]
}

/** Every secret that the rules allow, in ascending order. */
export function numbersOf(rules: BaseballRules): string[] {
  const digits = digitsOf(rules)
  const longer = (start: string): string[] =>
    digits.filter((digit) => rules.repeats || !start.includes(digit)).map((digit) => start + digit)
  let numbers = ['']
  for (let place = 0; place < rules.digits; place++) numbers = numbers.flatMap(longer)
  return numbers
}

/** Only the classic game has a daily. Its order is everybody's, so it never changes. */
export function numberStock(rules: BaseballRules): Stock {
  const numbers = numbersOf(rules)
  const byDay = (a: string, b: string): number => scramble(Number(a)) - scramble(Number(b))
  return stockOfAll(numbers, digitsOf(rules), isClassic(rules) ? [...numbers].sort(byDay) : null)
}
