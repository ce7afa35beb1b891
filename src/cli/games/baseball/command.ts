import { numberStock } from '../../../domain/games/baseball/numbers'
import { CLASSIC } from '../../../domain/games/baseball/rules'
import type { TerminalGame } from '../contract'
import { baseballRules, withRuleFlags, type BaseballFlags } from './flags'

export const baseball: TerminalGame<BaseballFlags> = {
  withRuleFlags,
  addPlay: (command) =>
    command
      .description('play Number Baseball in the terminal')
      .option('--secrets <list>', 'the secrets of successive games, as 135,589; later ones are random')
      .action(async (flags) => (await import('./play')).runBaseball(flags)),
  moreHelp: ({ games }) => [games.baseball.prompt(CLASSIC)],
  exampleClue: '123=1S0B',
  setUp: async (flags) => ({ rules: baseballRules(flags), stock: numberStock(baseballRules(flags)) }),
}
