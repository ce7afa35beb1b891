import { Option, type Command } from 'commander'
import type { GameName } from '../domain/games'
import { MESSAGES } from '../messages'
import type { Installation } from '../services/installation'
import { language, withBaseballFlags, withWordFlags } from './options'

interface CoachedGame {
  withRuleFlags(command: Command): Command
  clue: string
  /** Whether it has a list, to which `--guesses` can add. */
  listed?: boolean
}

const GAMES = {
  baseball: { withRuleFlags: withBaseballFlags, clue: '123=1S0B' },
  word: { withRuleFlags: withWordFlags, clue: 'crane=-YY-Y or crane=⬜🟨🟨⬜🟨', listed: true },
} satisfies Partial<Record<GameName, CoachedGame>>

function addAdvice(
  coach: Command,
  game: GameName,
  { withRuleFlags, clue, listed }: CoachedGame,
  resources: string,
): void {
  const pool = new Option(
    '--pool <words>',
    'what the secret may be: an answer, or any word that a player would think of',
  )
  const command = coach
    .command(game)
    .description(`advise on ${MESSAGES.en.games[game].name}`)
    .argument('[clues...]', `each guess so far with its feedback, as ${clue}`)
    .option('--try <guess>', 'judge this guess instead of finding the best')
    .addOption(pool.choices(['answers', 'familiar']).default('answers'))
    .option('--json', 'print JSON')
    .addOption(language('en'))
    .action(async (clues, flags) => (await import('./coach')).runCoach(game, clues, flags, resources))
  withRuleFlags(command)
  if (listed) command.option('--guesses <file>', 'more words that it may advise')
}

function addReview(review: Command, game: GameName, { withRuleFlags }: CoachedGame, resources: string): void {
  const command = review
    .command(game)
    .description(`review ${MESSAGES.en.games[game].name}`)
    .argument('<guesses...>', 'the guesses, in the order played')
    .requiredOption('--secret <secret>', 'what was to be found')
    .option('--json', 'print JSON')
    .addOption(language('en'))
    .action(async (guesses, flags) => (await import('./review')).runReview(game, guesses, flags, resources))
  withRuleFlags(command)
}

/** Adds `coach` and `review`. Their code is loaded only when one runs. */
export function addCoach(program: Command, { resources }: Installation): void {
  const coach = program.command('coach').description('advise on a game played anywhere')
  const review = program.command('review').description('review a game played anywhere, and record nothing')
  for (const [game, coached] of Object.entries(GAMES) as [GameName, CoachedGame][]) {
    addAdvice(coach, game, coached, resources)
    addReview(review, game, coached, resources)
  }
}
