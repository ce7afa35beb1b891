import type { Clue } from '../../clues/marks'
import { gameOf, type Rules } from '../../games'
import { fingerprintOf } from '../position/lexicon'
import { scoredOf, situationOf } from '../position/situation'
import { JUDGE_VERSION, type Lesson, type Review, type ReviewedTurn, type Setting } from '../types'
import { CLEAR } from './comparison'
import { judgementOf } from './judgement'
import { EVEN_LUCK, luckIn } from './luck'
import { turnOf, type Turn } from './turn'
import { costOf, ROUNDING } from './verdict'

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
  const turn = turnOf({ ...setting, clues: clues.slice(0, index) }, clue.guess)
  const [before, after] = [turn.hinted, situationOf({ ...setting, clues: clues.slice(0, index + 1) })]
  const [judgement, won] = [
    judgementOf(turn),
    scoredOf(before.lexicon, clue).score === before.lexicon.coding.win,
  ]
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
  const { lexicon } = situationOf({ ...setting, clues: [] })
  return `${JUDGE_VERSION} ${fingerprintOf(lexicon)} ${setting.pool.accepted?.length ?? 0}`
}
