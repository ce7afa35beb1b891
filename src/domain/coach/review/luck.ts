import type { Clue } from '../../clues/marks'
import { encodeWord, massOf } from '../position/pool'
import { scoreOf, scoreOfFeedback } from '../position/scores'
import { heaviestIn, massesOf } from '../position/situation'
import type { Lesson, ReviewedTurn } from '../types'
import type { Turn } from './comparison'

export const EVEN_LUCK = 50

/** The chance of a feedback that would have left more to do, with ties counting half. */
export function fortuneIn(
  { judged, guess }: Turn,
  { feedback }: Clue,
): Pick<ReviewedTurn, 'luck' | 'forced'> {
  const [{ pool, candidates }, tiles] = [judged, encodeWord(judged.pool, guess)]
  const [masses, score, whole] = [
    massesOf(judged, tiles),
    scoreOfFeedback(pool.coding, feedback),
    massOf(pool, candidates),
  ]
  if (candidates.length === 0 || masses[score] === whole) return { luck: EVEN_LUCK, forced: true }
  // The search had left the secret out: a win is then the best that could happen, and any other feedback the worst.
  if (!masses[score]) return { luck: score === pool.coding.win ? 100 : 0, forced: false }
  // In units of each part's likeliest word, since a lone word leaves as little to do whatever it weighs.
  const heaviest = new Int32Array(masses.length)
  for (const id of candidates) heaviest[scoreOf(pool, id, tiles)] ||= pool.weights[id]
  const left = (other: number): number =>
    other === pool.coding.win ? 0 : masses[other] / (heaviest[other] || 1)
  const halves = masses.reduce(
    (sum, mass, other) => sum + mass * (Math.sign(left(other) - left(score)) + 1),
    0,
  )
  return { luck: Math.round((EVEN_LUCK * halves) / whole), forced: false }
}

/** A win against such odds is luck. */
const LUCKY_FROM = 5

export function luckyLessons({ judged }: Turn): Lesson[] {
  const odds = Math.round(massOf(judged.pool, judged.candidates) / heaviestIn(judged))
  return odds >= LUCKY_FROM ? [{ code: 'luckyGuess', odds }] : []
}
