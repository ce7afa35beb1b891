import type { Command } from 'commander'
import { CLASSIC, DIGIT_COUNTS, type BaseballRules } from '../../../domain/games/baseball/rules'
import { integerFrom } from '../../options'

export interface BaseballFlags {
  digits?: BaseballRules['digits']
  zero?: boolean
}

export function withRuleFlags(command: Command): Command {
  const digits = integerFrom(Math.min(...DIGIT_COUNTS), Math.max(...DIGIT_COUNTS))
  return command
    .option('--digits <n>', 'digits in the number: 3 (default), 4 or 5', digits)
    .option('--zero', 'use 0 too')
}

export function baseballRules({ digits = CLASSIC.digits, zero = false }: BaseballFlags): BaseballRules {
  return { ...CLASSIC, digits, zero }
}
