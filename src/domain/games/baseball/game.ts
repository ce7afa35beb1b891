import * as v from 'valibot'
import type { ShapeRefusal } from '../../play/refusal'
import { accept, refuse } from '../../result'
import type { CodePart, Game } from '../contract'
import { numberStock } from './numbers'
import {
  ALL_RULES,
  areSame,
  CLASSIC,
  DIGIT_COUNTS,
  FOUR_DIGITS,
  INNINGS,
  rangeOf,
  seriesName,
  SIX,
  type BaseballRules,
} from './rules'

/** Rows 0 to 11 of a challenge code have different digits up to 9. The other rules have rows from 100. */
const CODE_ROWS = ALL_RULES.map((rules, index) => ({ rules, row: index < 12 ? index : 100 + index - 12 }))

const FULL_WIDTH_DIGITS = /[０-９]/g

function digitFault(rules: BaseballRules, digits: string[]): ShapeRefusal | undefined {
  const range = rangeOf(rules)
  if (rules.highest && digits.map(Number).some((digit) => digit < range.lowest || digit > range.highest))
    return { code: 'outOfRange', ...range }
  if (!rules.zero && digits.includes('0')) return { code: 'zeroNotAllowed' }
  const digit = digits.find((digit, place) => digits.indexOf(digit) < place)
  return digit && !rules.repeats ? { code: 'repeatedDigit', digit } : undefined
}

function shapeFault(rules: BaseballRules, number: string): ShapeRefusal | undefined {
  const length = rules.digits
  if (number === '') return { code: 'empty' }
  if (!/^[0-9]+$/.test(number)) return { code: 'notDigits' }
  if (number.length < length) return { code: 'tooShort', length, unit: 'digit' }
  if (number.length > length) return { code: 'tooLong', length, unit: 'digit' }
  return digitFault(rules, [...number])
}

function toCode(rules: BaseballRules, text: string): CodePart {
  return { row: CODE_ROWS.find((known) => areSame(known.rules, rules))?.row ?? -1, text }
}

function fromCode({ row, text }: CodePart): { rules: BaseballRules; secret: string } | undefined {
  const rules = CODE_ROWS.find((known) => known.row === row)?.rules
  return rules && { rules, secret: text }
}

export const baseball: Game<BaseballRules> = {
  options: {
    digits: v.picklist(DIGIT_COUNTS),
    zero: v.boolean(),
    innings: v.nullish(v.literal(INNINGS), null),
    repeats: v.optional(v.literal(true)),
    highest: v.optional(v.literal(SIX)),
  },
  defaults: CLASSIC,
  firstMode: 'practice',
  series: seriesName,
  read(rules, text) {
    const number = text.trim().replace(FULL_WIDTH_DIGITS, (digit) => digit.normalize('NFKC'))
    const fault = shapeFault(rules, number)
    return fault ? refuse(fault) : accept(number)
  },
  feedback: 'count',
  limit: (rules) => rules.innings,
  stock: numberStock,
  toCode,
  fromCode,
  // Its floors prune less than a word's, so width costs more and grows in smaller steps.
  search: { widths: [1, 3, 10, 30, 100, Infinity], crowding: 0.42, symmetric: true },
  commonDailies: [
    { id: 'baseball', rules: CLASSIC, width: 3, titles: ['Baseball (Classic)', '숫자 야구 (기본 규칙)'] },
    {
      id: 'baseball4',
      rules: FOUR_DIGITS,
      width: 4,
      titles: ['Baseball (4 digits, with 0)', '숫자 야구 (4자리, 0 포함)'],
    },
  ],
}
