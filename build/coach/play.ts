import { numberStock } from '../../src/domain/games/baseball/numbers'
import { hint } from '../../src/domain/coach/answer-list-coach'
import { lineOf } from '../../src/domain/coach/book'
import type { Effort } from '../../src/domain/coach/reports'
import type { Stock } from '../../src/domain/games/contract'
import type { Clue } from '../../src/domain/clues/marks'
import { guess } from '../../src/domain/play/moves'
import { cluesOf, newPlay, outcomeOf, type Play } from '../../src/domain/play/play'
import { wordStock } from '../../src/domain/lists/word-list'
import type { Game } from './games'

/** Chooses a guess from the clues alone. */
export type Player = (clues: Clue[]) => string

export interface Tally {
  secrets: number
  total: number
  longest: number
  lost: number
}

const NOW = '2026-01-01T00:00:00Z'

export function stockOf({ rules, pool }: Game): Stock {
  if (rules.game === 'baseball') return numberStock(rules)
  return wordStock({ answers: pool?.secrets ?? [], guesses: pool?.advisable ?? [] })
}

/** Plays through the app's own play loop, which refuses a guess that the rules or the list don't allow. */
export function playThrough(
  { rules }: Game,
  stock: Pick<Stock, 'lookUp'>,
  secret: string,
  player: Player,
): Play {
  let play = newPlay(secret, { rules, secret, mode: 'practice' })
  while (!outcomeOf(play)) {
    const move = guess(play, player(cluesOf(play)), stock, NOW)
    if (!move.ok) throw new Error(`A guess after ${lineOf(cluesOf(play))} was refused: ${move.refusal.code}`)
    play = move.value
  }
  return play
}

function hinted(game: Game, clues: Clue[], effort: Effort): string {
  const advice = hint({ ...game, clues }, effort)
  if (!advice.ok) throw new Error(`No secret fits ${lineOf(clues)}`)
  return advice.value.guess
}

/** Follows every hint, and asks only once in each position. */
export function coachOf(game: Game, effort: Effort, opening?: string): Player {
  const known = new Map<string, string | undefined>([['', opening]])
  return (clues) => {
    const next = known.get(lineOf(clues)) ?? hinted(game, clues, effort)
    known.set(lineOf(clues), next)
    return next
  }
}

export function playEverySecret(game: Game, player: Player): Tally {
  const stock = stockOf(game)
  const plays = stock.answers.map((secret) => playThrough(game, stock, secret, player))
  return {
    secrets: plays.length,
    total: plays.reduce((sum, play) => sum + play.guesses.length, 0),
    longest: plays.reduce((most, play) => Math.max(most, play.guesses.length), 0),
    lost: plays.filter((play) => outcomeOf(play) === 'lost').length,
  }
}
