import * as v from 'valibot'
import type { ShapeRefusal } from '../../play/refusal'
import { accept, refuse } from '../../result'
import type { Game } from '../contract'
import { numberStock } from './numbers'
import { CLASSIC, DIGIT_COUNTS, INNINGS, type BaseballRules } from './rules'

/** Rows 0 to 11 of a challenge code. */
const CODE_ROWS = DIGIT_COUNTS.flatMap((digits) =>
  [false, true].flatMap((zero) =>
    ([null, INNINGS] as const).map((innings): BaseballRules => ({ ...CLASSIC, digits, zero, innings })),
  ),
)

const FULL_WIDTH_DIGITS = /[０-９]/g

function shapeFault({ digits: length, zero }: BaseballRules, number: string): ShapeRefusal | undefined {
  if (number === '') return { code: 'empty' }
  if (!/^[0-9]+$/.test(number)) return { code: 'notDigits' }
  if (number.length < length) return { code: 'tooShort', length, unit: 'digit' }
  if (number.length > length) return { code: 'tooLong', length, unit: 'digit' }
  if (!zero && number.includes('0')) return { code: 'zeroNotAllowed' }
  const digit = [...number].find((digit, place) => number.indexOf(digit) < place)
  return digit ? { code: 'repeatedDigit', digit } : undefined
}

function series({ digits, zero, innings }: BaseballRules): string {
  return `baseball:${digits}:${zero ? 0 : 1}:${innings ?? 0}`
}

export const baseball: Game<BaseballRules> = {
  options: {
    digits: v.picklist(DIGIT_COUNTS),
    zero: v.boolean(),
    innings: v.nullish(v.literal(INNINGS), null),
  },
  defaults: CLASSIC,
  firstMode: 'practice',
  series,
  read(rules, text) {
    const number = text.trim().replace(FULL_WIDTH_DIGITS, (digit) => digit.normalize('NFKC'))
    const fault = shapeFault(rules, number)
    return fault ? refuse(fault) : accept(number)
  },
  feedback: 'count',
  limit: (rules) => rules.innings,
  stock: numberStock,
  toCode: (rules, text) => ({ row: CODE_ROWS.map(series).indexOf(series(rules)), text }),
  fromCode: ({ row, text }) => CODE_ROWS[row] && { rules: CODE_ROWS[row], secret: text },
  // Its floors prune less than a word's, so width costs more and grows in smaller steps.
  search: { widths: [1, 3, 10, 30, 100, Infinity], crowding: 0.42, symmetric: true },
  commonDailies: [
    { id: 'baseball', rules: CLASSIC, width: 3, titles: ['Baseball (Classic)', '숫자 야구 (기본 규칙)'] },
  ],
}
