import { InvalidArgumentError, type Command } from 'commander'
import { numberStock } from '../../../domain/games/baseball/numbers'
import {
  CLASSIC,
  DIGIT_COUNTS,
  HIGHEST_DIGITS,
  withVariants,
  type BaseballRules,
} from '../../../domain/games/baseball/rules'
import { integerFrom } from '../../options'
import type { TerminalGame } from '..'

interface BaseballFlags {
  digits?: BaseballRules['digits']
  zero?: boolean
  repeats?: boolean
  highest?: number
}

function highestDigit(text: string): number {
  if (HIGHEST_DIGITS.map(String).includes(text)) return Number(text)
  throw new InvalidArgumentError(`Give ${HIGHEST_DIGITS.join(' or ')}.`)
}

function withRuleFlags(command: Command): Command {
  const digits = integerFrom(Math.min(...DIGIT_COUNTS), Math.max(...DIGIT_COUNTS))
  return command
    .option('--digits <n>', 'digits in the number: 3 (default), 4 or 5', digits)
    .option('--zero', 'use 0 too')
    .option('--repeats', 'let digits repeat')
    .option('--highest <digit>', 'the highest digit: 9 (default) or 6', highestDigit)
}

function baseballRules({ digits = CLASSIC.digits, zero = false, ...variants }: BaseballFlags): BaseballRules {
  return withVariants({ ...CLASSIC, digits, zero }, variants)
}

export const baseball: TerminalGame<BaseballFlags> = {
  withRuleFlags,
  addPlay: (command) =>
    command
      .description('play Number Baseball in the terminal')
      .option('--secrets <list>', 'the secrets of successive games, as 135,589; later ones are random')
      .action(async (flags) => (await import('./play')).runBaseball(baseballRules(flags), flags)),
  moreHelp: ({ games }) => [games.baseball.prompt(CLASSIC)],
  exampleClue: '123=1S0B',
  setUp: async (flags) => ({ rules: baseballRules(flags), stock: numberStock(baseballRules(flags)) }),
}
