import type { Clue } from '../../src/domain/clues/marks'
import { hint, type Setting } from '../../src/domain/coach'
import { lineOf } from '../../src/domain/coach/book'
import type { Rules } from '../../src/domain/games'
import { ANY_WORD, guess } from '../../src/domain/play/moves'
import { cluesOf, newPlay, outcomeOf, type Play } from '../../src/domain/play/play'

/** Chooses a guess from the clues alone. */
export type Player = (clues: Clue[]) => string

export interface Tally {
  secrets: number
  total: number
  longest: number
  lost: number
}

const NOW = '2026-01-01T00:00:00Z'

/** Plays through the app's own play loop, which refuses a guess that the rules don't allow. */
export function playThrough(rules: Rules, secret: string, player: Player): Play {
  let play = newPlay(secret, { rules, secret, mode: 'practice' })
  while (!outcomeOf(play)) {
    const move = guess(play, player(cluesOf(play)), ANY_WORD, NOW)
    if (!move.ok) throw new Error(`A guess after ${lineOf(cluesOf(play))} was refused: ${move.refusal.code}`)
    play = move.value
  }
  return play
}

function hinted(setting: Setting, clues: Clue[]): string {
  const advice = hint({ ...setting, clues })
  if (!advice.ok || advice.value.guess === null) throw new Error(`No hint after ${lineOf(clues)}`)
  return advice.value.guess
}

/** Follows every hint, and asks only once in each position. */
export function coachOf(setting: Setting, opening?: string): Player {
  const known = new Map<string, string | undefined>([['', opening]])
  return (clues) => {
    const next = known.get(lineOf(clues)) ?? hinted(setting, clues)
    known.set(lineOf(clues), next)
    return next
  }
}

export function playEach(rules: Rules, secrets: readonly string[], player: Player): Tally {
  const plays = secrets.map((secret) => playThrough(rules, secret, player))
  return {
    secrets: plays.length,
    total: plays.reduce((sum, play) => sum + play.guesses.length, 0),
    longest: plays.reduce((most, play) => Math.max(most, play.guesses.length), 0),
    lost: plays.filter((play) => outcomeOf(play) === 'lost').length,
  }
}
