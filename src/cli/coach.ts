import { feedbackOf, type Clue, type Feedback, type Mark } from '../domain/clues/marks'
import { spell } from '../domain/clues/spelling'
import { advise, hint, poolOf, type Advice, type Pool, type Position } from '../domain/coach'
import { gameOf, type GameName } from '../domain/games'
import { spellingIn, tidyFor } from '../domain/lists/word-list'
import type { Messages } from '../messages'
import { inCapitalsOf } from '../messages/describe'
import { coachedGame, readGuess, type CoachedGame, type GameFlags } from './coached-game'
import { GAMES } from './games'
import { Failure, orFail } from './terminal'
import { wordsIn } from './list-file'

export type CoachFlags = GameFlags & { pool: 'answers' | 'familiar'; try?: string; guesses?: string }

async function poolFor({ stock, messages }: CoachedGame, flags: CoachFlags): Promise<Pool> {
  const pool =
    flags.pool === 'familiar' ? poolOf(stock) : { secrets: stock.answers, advisable: stock.answers }
  if (flags.guesses === undefined) return pool
  const more = await wordsIn(flags.guesses, spell(stock.answers[0]).length, messages, stock)
  return { ...pool, advisable: pool.advisable.concat(more) }
}

/** The squares of either palette, as a share text has them. */
function withoutSquares(text: string): string {
  const plain = text.replace(/[\ufe0e\ufe0f]/g, '')
  return plain
    .replace(/[🟩🟧]/gu, 'G')
    .replace(/[🟨🟦]/gu, 'Y')
    .replace(/[⬜⬛]/gu, '-')
}

function readFeedback(kind: Feedback['kind'], text: string, length: number): Feedback | undefined {
  const [count, marks] = [/^(\d)S(\d)B$/.exec(text), withoutSquares(text)]
  if (count && kind === 'count') return { kind, strikes: Number(count[1]), balls: Number(count[2]) }
  const marked = (kind === 'marks' || marks !== text) && /^[GY-]+$/.test(marks) && marks.length === length
  return marked ? feedbackOf(kind, [...marks] as Mark[]) : undefined
}

function readClue(game: CoachedGame, text: string): Clue {
  const [, guess = '', written = ''] = /^([^=]*)=(.*)$/.exec(text) ?? []
  const feedback = readFeedback(
    gameOf(game.rules).feedback,
    written.trim().toUpperCase(),
    spell(tidyFor(game.stock, guess)).length,
  )
  if (!feedback) throw new Failure(`${text}: ${game.messages.terminal.badClue}`)
  return { guess: readGuess(game, guess), feedback }
}

/** Marks show their facts on the board. Counts hide them. */
async function factsFor({ rules, pool, clues }: Position): Promise<object> {
  if (gameOf(rules).feedback !== 'count') return {}
  const { factsOf } = await import('../domain/coach/reasons')
  return { facts: factsOf({ rules, clues, secrets: pool.secrets }) }
}

function linesOf(
  { remaining, rare, guess, expected, exact }: Advice,
  tried: boolean,
  messages: Messages,
): string[] {
  const { coach, terminal } = messages
  const worth = tried ? terminal.tried : coach.best
  const advice = guess === null ? coach.noBest : worth(guess, expected.toFixed(2), exact)
  return [rare ? coach.onlyRare(remaining) : coach.remaining(remaining), advice]
}

export async function runCoach(
  name: GameName,
  clueTexts: string[],
  flags: CoachFlags,
  resources: string,
): Promise<void> {
  const game = await coachedGame(GAMES[name], flags, resources)
  const position = {
    rules: game.rules,
    pool: await poolFor(game, flags),
    clues: clueTexts.map((text) => readClue(game, text)),
  }
  const tried = flags.try === undefined ? undefined : readGuess(game, flags.try)
  const fair = flags.pool === 'familiar'
  // The window's advice, which a review never faults. For words that no window has, there is time for a proof.
  const asInWindow = fair && tried === undefined && flags.guesses === undefined
  const answer = asInWindow ? hint(position) : advise(position, tried)
  const found = orFail<Advice>(answer, game.messages, [...clueTexts, tried ?? ''].join(' ').trim())
  const advice = { ...found, guess: found.guess && spellingIn(game.stock, found.guess) }
  const shown = inCapitalsOf(game.stock.language, advice)
  if (!flags.json) return console.log(linesOf(shown, tried !== undefined, game.messages).join('\n'))
  const { remaining, guess, expected, exact, rare, risk } = advice
  const more = { ...(fair && { rare, risk }), ...(await factsFor(position)) }
  console.log(JSON.stringify({ remaining, guess, expected, exact, ...more }))
}
