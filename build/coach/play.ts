import type { Clue } from '../../src/domain/clues/marks'
import { brokenClue, strictnessOf } from '../../src/domain/clues/strictness'
import { hint, review, type Setting } from '../../src/domain/coach'
import { lineOf } from '../../src/domain/coach/book'
import { fits, type Rules } from '../../src/domain/games'
import { ANY_WORD, guess } from '../../src/domain/play/moves'
import { cluesOf, newPlay, outcomeOf, type Play } from '../../src/domain/play/play'
import type { Chance } from '../../src/domain/play/selector'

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

/** Plays any familiar word that fits, but on one turn in `careless`, any that the rules allow. */
export function casualPlayer(
  { rules, pool: { secrets } }: Setting,
  chance: Chance,
  careless = Infinity,
): Player {
  return (clues) => {
    const isCareless = careless < Infinity && chance(careless) === 0
    for (let index = chance(secrets.length); ; index = (index + 1) % secrets.length) {
      const word = secrets[index]
      if (clues.some(({ guess }) => guess === word)) continue
      if (isCareless ? !brokenClue(strictnessOf(rules), clues, word) : fits(rules, word, clues)) return word
    }
  }
}

/** The mean skill of four players, from one who follows the coach to one who ignores the clues on every other turn. */
export function skillsOf(setting: Setting, games: number, chance: Chance): number[] {
  const players = [
    coachOf(setting),
    ...[Infinity, 5, 2].map((careless) => casualPlayer(setting, chance, careless)),
  ]
  const secrets = Array.from(
    { length: games },
    () => setting.pool.secrets[chance(setting.pool.secrets.length)],
  )
  return players.map((player) => {
    const skills = secrets.flatMap(
      (secret) => review(setting, cluesOf(playThrough(setting.rules, secret, player))).skill ?? [],
    )
    return skills.reduce((sum, skill) => sum + skill) / skills.length
  })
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
