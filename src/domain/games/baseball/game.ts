import type { Game } from '../contract'
import { Mark } from '../../clues/marks'
import type { ShapeRefusal } from '../../play/refusal'
import { accept, refuse } from '../../result'
import type { BaseballRules } from './rules'
import { countOf } from '../../clues/spelling'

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

export const baseball: Game<BaseballRules> = {
  read(rules, text) {
    const number = text.trim().replace(FULL_WIDTH_DIGITS, (digit) => digit.normalize('NFKC'))
    const fault = shapeFault(rules, number)
    return fault ? refuse(fault) : accept(number)
  },
  feedback: (marks) => ({
    kind: 'count',
    strikes: countOf(marks, Mark.MATCHED),
    balls: countOf(marks, Mark.EXIST),
  }),
  limit: (rules) => rules.innings,
  brokenClue: () => undefined,
}
