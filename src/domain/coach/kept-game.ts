import { notation } from '../clues/marks'
import { keyOf } from '../clues/spelling'
import type { Day, Moment } from '../days'
import { gameOf, isPlain, limitOf, seriesOf } from '../games'
import type { SharedResult } from '../other-results/share-text'
import { isSolved } from '../play/half'
import { cluesOf, type Played } from './drills/drill'

/** A finished game that was played elsewhere. It is no play, and so is in none of the win figures. This is a released format. */
export interface KeptGame extends Played {
  day: Day
  keptAt: Moment
}

const PREFIX = 'kept '

/** One secret on one day is one game, so keeping it again corrects it. */
export function keptId({ rules, day, secret }: Omit<KeptGame, 'keptAt'>): string {
  return `${PREFIX}${seriesOf(rules)} ${day} ${keyOf(secret)}`
}

/** How the ids of a series' kept games begin. */
export function keptIdsOf(series: string): string {
  return `${PREFIX}${series} `
}

export function isKeptId(id: string): boolean {
  return id.startsWith(PREFIX)
}

/** Whether its words have the game's shape, and it ends just where the rules end it. */
export function isFinished(played: Played): boolean {
  const { rules, secret, guesses } = played
  if (!isPlain(rules)) return false
  if (![secret, ...guesses].every((word) => gameOf(rules).read(rules, word, secret).ok)) return false
  if (guesses.slice(0, -1).some((guess) => keyOf(guess) === keyOf(secret))) return false
  return isSolved(played) ? guesses.length <= (limitOf(rules) ?? Infinity) : guesses.length === limitOf(rules)
}

/** Whether a shared result of the game's day is this game: it has its colours, or without any, its score. */
export function isGameOf(game: KeptGame, { rows, score }: SharedResult): boolean {
  if (rows.length === 0) return score === (isSolved(game) ? game.guesses.length : null)
  return (
    rows.join() ===
    cluesOf(game)
      .map(({ feedback }) => notation(feedback))
      .join()
  )
}
