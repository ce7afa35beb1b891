import { strictnessOf } from '../clues/strictness'
import type { Day } from '../days'
import { limitOf, seriesOf, type Rules } from '../games'
import type { Outcome } from '../play/modes'
import { countedGuesses } from '../stats/statistics'

/* The player beside the coach, on the very same secrets. */

export interface Match {
  rules: Rules
  day: Day
  helped: boolean
  /** The guesses of a win, or `null` for a loss. */
  wonIn: number | null
  coachGuesses: number | null
}

/** Both averages count a loss, as `lossCounts` guesses. */
export interface Averages {
  games: number
  you: number
  coach: number
  lossCounts: number
}

/** The guesses of the coach's win, or `null` if it needs more than the rules allow. */
export function coachWonIn(coachGuesses: number, limit: number | null): number | null {
  return coachGuesses > (limit ?? Infinity) ? null : coachGuesses
}

/** The player's guesses and the coach's, in each game whose secret the coach can find. */
function countsIn(matches: readonly Match[]): [number, number][] {
  return matches.flatMap(({ rules, wonIn, coachGuesses }): [number, number][] => {
    const limit = limitOf(rules)
    return coachGuesses === null
      ? []
      : [[countedGuesses(wonIn, limit), countedGuesses(coachWonIn(coachGuesses, limit), limit)]]
  })
}

/** The matches must be of one series. */
export function averagesOf(matches: readonly Match[]): Averages | null {
  const counts = countsIn(matches)
  const [you, coach] = [0, 1].map((side) => counts.reduce((sum, pair) => sum + pair[side], 0) / counts.length)
  return counts.length > 0
    ? { games: counts.length, you, coach, lossCounts: countedGuesses(null, limitOf(matches[0].rules)) }
    : null
}

/** Games of today's month. One with the coach's help was no match against it. */
export function monthsScore(matches: readonly Match[], today: Day): Record<Outcome, number> {
  const counts = countsIn(
    matches.filter(({ day, helped }) => !helped && day.slice(0, 7) === today.slice(0, 7)),
  )
  const [won, drawn, lost] = [-1, 0, 1].map(
    (sign) => counts.filter(([you, coach]) => Math.sign(you - coach) === sign).length,
  )
  return { won, drawn, lost }
}

function commonest<Game>(games: readonly Game[], keyOf: (game: Game) => string): Game[] {
  const groups = new Map<string, Game[]>()
  for (const game of games) if (!groups.get(keyOf(game))?.push(game)) groups.set(keyOf(game), [game])
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), [])
}

/** The games of the most played series, and of those, the ones at its most played strictness. */
export function usualAmong<Game extends { rules: Rules }>(
  games: readonly Game[],
): { ofSeries: Game[]; ofRules: Game[] } {
  const ofSeries = commonest(games, ({ rules }) => seriesOf(rules))
  return { ofSeries, ofRules: commonest(ofSeries, ({ rules }) => strictnessOf(rules)) }
}
