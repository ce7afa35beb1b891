import { Option, type Command } from 'commander'
import type { GameName } from '../domain/games'
import type { Installation } from '../services/installation'
import { GAME_NAMES, GAMES } from './games'
import { language } from './options'

function addAdvice(coach: Command, game: GameName, resources: string): void {
  const { withRuleFlags, exampleClue, listed } = GAMES[game]
  const pool = new Option(
    '--pool <words>',
    'what the secret may be: an answer, or any word that a player would think of',
  )
  const command = coach
    .command(game)
    .description(`advise on a ${game} game`)
    .argument('[clues...]', `each guess so far with its feedback, as ${exampleClue}`)
    .option('--try <guess>', 'judge this guess instead of finding the best')
    .addOption(pool.choices(['answers', 'familiar']).default('familiar'))
    .option('--json', 'print JSON')
    .addOption(language('en'))
    .action(async (clues, flags) => (await import('./coach')).runCoach(game, clues, flags, resources))
  withRuleFlags(command)
  if (listed) command.option('--guesses <file>', 'more words that it may advise')
}

function addReview(review: Command, game: GameName, resources: string): void {
  const command = review
    .command(game)
    .description(`review a ${game} game`)
    .argument('<guesses...>', 'the guesses, in the order played')
    .requiredOption('--secret <secret>', 'what was to be found; for several boards, as a,b,c,d')
    .option('--json', 'print JSON')
    .addOption(language('en'))
    .action(async (guesses, flags) => (await import('./review')).runReview(game, guesses, flags, resources))
  GAMES[game].withRuleFlags(command)
  GAMES[game].withReviewFlags?.(command)
}

/** Adds `coach` and `review`. Their code is loaded only when one runs. */
export function addCoach(program: Command, { resources }: Installation): void {
  const coach = program.command('coach').description('advise on a game played anywhere')
  const review = program.command('review').description('review a game played anywhere, and record nothing')
  for (const game of GAME_NAMES) {
    addAdvice(coach, game, resources)
    addReview(review, game, resources)
  }
}
