import { scramble } from '../../scramble'
import { stockOfAll, type Stock } from '../contract'
import { areSame, DAILY_RULES, FOUR_DIGITS, rangeOf, type BaseballRules } from './rules'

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

/** Keeps 0123 from taking its rank from the classic 123, so that neither daily says anything about the other. */
const FOUR_DIGITS_OFFSET = 10_000

/** A daily's order is everybody's, so it never changes. */
function byDay(rules: BaseballRules, numbers: readonly string[]): string[] {
  const offset = areSame(rules, FOUR_DIGITS) ? FOUR_DIGITS_OFFSET : 0
  return [...numbers].sort((a, b) => scramble(offset + Number(a)) - scramble(offset + Number(b)))
}

export function numberStock(rules: BaseballRules): Stock {
  const [numbers, hasDaily] = [numbersOf(rules), DAILY_RULES.some((daily) => areSame(daily, rules))]
  return stockOfAll(numbers, digitsOf(rules), hasDaily ? byDay(rules, numbers) : null)
}
