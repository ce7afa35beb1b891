import { Option } from 'commander'
import { day } from '../../options'
import type { TerminalGame } from '..'
import { withBoardsFlag, withRuleFlags, type WordFlags } from './flags'

export const word: TerminalGame<WordFlags> = {
  withRuleFlags,
  withReviewFlags: withBoardsFlag,
  addPlay: (command, resources) =>
    withBoardsFlag(command)
      .description('play the daily word in the terminal')
      .option('--date <day>', 'the day whose word to play, as 2026-06-01 (default: today)', day)
      .addOption(new Option('--secrets <words>', 'the secret of each board, as a,b,c,d').conflicts('date'))
      .addOption(new Option('--dodge', 'play against a secret that dodges').conflicts(['date', 'secrets']))
      .action(async (flags) => (await import('./play')).runWord(flags, resources)),
  moreHelp: ({ play: { markMeaning } }) => [
    `🟩 ${markMeaning.G}`,
    `🟨 ${markMeaning.Y}`,
    `⬜ ${markMeaning['-']}`,
  ],
  exampleClue: 'crane=-YY-Y or crane=⬜🟨🟨⬜🟨',
  listed: true,
  setUp: async (...given) => (await import('./setup')).wordSetup(...given),
}
