import type { Day } from '../days'
import type { Outcome } from '../play/modes'
import { countedGuesses } from '../stats/statistics'
import type { Score } from './sources'

/** One person's scores in a table, by the puzzles' days. */
export type Scores = Record<Day, Score>

export interface Standing {
  played: number
  average: number
  daysWon: number
  /** Null for whoever played less than half as many puzzles as the keenest. */
  rank: number | null
}

function averageOf(scores: readonly Score[], limit: number | null): number {
  return scores.reduce<number>((sum, score) => sum + countedGuesses(score, limit), 0) / scores.length
}

export function figuresOf(scores: Scores, limit: number | null): Pick<Standing, 'played' | 'average'> {
  const all = Object.values(scores)
  return { played: all.length, average: averageOf(all, limit) }
}

/** The score that wins each day. A day that one played alone, or that all lost, has none. */
export function winningScores(everyone: readonly Scores[]): Map<Day, number> {
  const [played, fewest] = [new Map<Day, number>(), new Map<Day, number>()]
  for (const [day, score] of everyone.flatMap((scores) => Object.entries(scores))) {
    played.set(day, (played.get(day) ?? 0) + 1)
    if (score !== null) fewest.set(day, Math.min(score, fewest.get(day) ?? score))
  }
  return new Map([...fewest].filter(([day]) => played.get(day) !== 1))
}

function ranked<Line extends Omit<Standing, 'rank'>>(bestFirst: Line[]): (Line & Standing)[] {
  const keenest = bestFirst.reduce((most, { played }) => Math.max(most, played), 0)
  const isRanked = ({ played }: Line): boolean => played * 2 >= keenest
  const averages = bestFirst.filter(isRanked).map(({ average }) => average)
  return [
    ...bestFirst.filter(isRanked).map((line) => ({ ...line, rank: averages.indexOf(line.average) + 1 })),
    ...bestFirst.filter((line) => !isRanked(line)).map((line) => ({ ...line, rank: null })),
  ]
}

/** Best first, and those without a rank last. Whoever has no score has no line. */
export function standingsOf<Entrant extends { scores: Scores }>(
  entrants: readonly Entrant[],
  limit: number | null,
): (Entrant & Standing)[] {
  const winning = winningScores(entrants.map(({ scores }) => scores))
  const lines = entrants.map((entrant) => ({
    ...entrant,
    ...figuresOf(entrant.scores, limit),
    daysWon: Object.entries(entrant.scores).filter(([day, score]) => winning.get(day) === score).length,
  }))
  const present = lines.filter(({ played }) => played > 0)
  return ranked(present.sort((one, other) => one.average - other.average || other.daysWon - one.daysWon))
}

/** Negative if `one` is the better. Two losses are equal. */
export function compareScores(one: Score, other: Score): number {
  return one === other ? 0 : (one ?? Infinity) - (other ?? Infinity)
}

/** From the side of `own`, over the puzzles that both played. */
export function headToHead(own: Scores, other: Scores): Record<Outcome, number> {
  const shared = Object.keys(own).filter((day) => day in other)
  const signs = shared.map((day) => Math.sign(compareScores(own[day], other[day])))
  const count = (wanted: number): number => signs.filter((sign) => sign === wanted).length
  return { won: count(-1), drawn: count(0), lost: count(1) }
}

/** The average as it stood after each day that was played. */
export function raceOf(scores: Scores, limit: number | null): Record<Day, number> {
  const days = Object.keys(scores).sort()
  const inOrder = days.map((day) => scores[day])
  return Object.fromEntries(days.map((day, at) => [day, averageOf(inOrder.slice(0, at + 1), limit)]))
}
