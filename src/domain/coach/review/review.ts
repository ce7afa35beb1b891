import type { Clue } from '../../clues/marks'
import { gameOf, type Rules } from '../../games'
import { fingerprintOf } from '../position/pool'
import { scoreOfFeedback } from '../position/scores'
import { scoredOf, situationOf } from '../position/situation'
import { JUDGE_VERSION, type Lesson, type Review, type ReviewedTurn, type Setting } from '../types'
import { judgementOf } from './judgement'
import { CLEAR, costOf, ROUNDING, turnAt, type Turn } from './verdict'

const EVEN_LUCK = 50

/** The share of the candidates that would have left more to do, with ties counting half. */
function luckIn({ judged, sizes }: Turn, { feedback }: Clue): number {
  const { coding } = judged.pool
  const [count, score] = [judged.candidates.length, scoreOfFeedback(coding, feedback)]
  if (count === 0) return EVEN_LUCK
  // No candidate gives this feedback, so the secret is a rare word: the worst that could happen.
  if (!sizes[score]) return 0
  const left = (other: number): number => (other === coding.win ? 0 : sizes[other])
  const halves = sizes.reduce(
    (sum, size, other) => sum + size * (Math.sign(left(other) - left(score)) + 1),
    0,
  )
  return Math.round((EVEN_LUCK * halves) / count)
}

/** A win against this many candidates is luck. */
const LUCKY_FROM = 5

/** A risk taken stays the lesson even when it comes off. */
function luckyLesson({ judged }: Turn, lesson: Lesson | undefined): { lesson: Lesson } | undefined {
  const odds = judged.candidates.length
  return odds >= LUCKY_FROM && lesson?.code !== 'riskedLoss'
    ? { lesson: { code: 'luckyGuess', odds } }
    : undefined
}

/** One turn of a game. It needs no other turn's review, so a review can be shown as it grows. */
export function reviewTurn(setting: Setting, clues: readonly Clue[], index: number): ReviewedTurn {
  const clue = clues[index]
  const turn = turnAt({ ...setting, clues: clues.slice(0, index) }, clue.guess)
  const [before, after] = [turn.hinted, situationOf({ ...setting, clues: clues.slice(0, index + 1) })]
  const [judgement, won] = [judgementOf(turn), scoredOf(before.pool, clue).score === before.pool.coding.win]
  const counts = { before: before.candidates.length, after: won ? 1 : after.candidates.length }
  const outcome = {
    feedback: clue.feedback,
    won,
    luck: luckIn(turn, clue),
    rareBefore: before.rare,
    rareAfter: after.rare,
  }
  return { ...judgement, ...counts, ...outcome, ...(won && luckyLesson(turn, judgement.lesson)) }
}

function meanOf(values: number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null
}

/** The index of the first of the highest values, if it reaches `least`. */
function peakOf(values: number[], least: number): number | null {
  const peak = Math.max(...values)
  return peak >= least ? values.findIndex((value) => value > peak - ROUNDING) : null
}

/** In a lost game, the turn that added most to the chance of losing. Otherwise the costliest slip. */
function turningPointOf(rules: Rules, turns: ReviewedTurn[]): number | null {
  const lost = turns.length === gameOf(rules).limit(rules) && !turns.some(({ won }) => won)
  const risks = turns.map(({ risk, bestRisk }) => (lost ? risk - bestRisk : 0))
  const slips = turns.map((turn) => (turn.verdict === 'best' || turn.verdict === 'good' ? 0 : costOf(turn)))
  return peakOf(risks, CLEAR.risk) ?? peakOf(slips, Number.MIN_VALUE)
}

function reviewOf(rules: Rules, turns: ReviewedTurn[]): Review {
  return {
    turns,
    skill: meanOf(turns.flatMap(({ skill }) => skill ?? [])),
    luck: meanOf(turns.map(({ luck }) => luck)) ?? EVEN_LUCK,
    turningPoint: turningPointOf(rules, turns),
    exact: turns.every(({ exact }) => exact),
  }
}

export function review(setting: Setting, clues: readonly Clue[]): Review {
  const turns = clues.map((_, index) => reviewTurn(setting, clues, index))
  return reviewOf(setting.rules, turns)
}

/** A stored review holds for as long as this stays the same. */
export function reviewStamp(setting: Setting): string {
  const { pool } = situationOf({ ...setting, clues: [] })
  return `${JUDGE_VERSION} ${fingerprintOf(pool)} ${setting.pool.accepted?.length ?? 0}`
}
