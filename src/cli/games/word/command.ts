import { day } from '../../options'
import type { TerminalGame } from '..'
import { withRuleFlags, type WordFlags } from './flags'

export const word: TerminalGame<WordFlags> = {
  withRuleFlags,
  addPlay: (command, resources) =>
    command
      .description('play the daily word in the terminal')
      .option('--date <day>', 'the day whose word to play, as 2026-06-01 (default: today)', day)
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
