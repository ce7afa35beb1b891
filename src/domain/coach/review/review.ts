import type { Clue } from '../../clues/marks'
import { clueFor, gameOf, type Rules } from '../../games'
import { coachsLine } from '../advice'
import { partsOf } from '../position/candidates'
import { encodeWord, fingerprintOf, massOf, type EncodedPool } from '../position/pool'
import { scoreOfFeedback } from '../position/scores'
import { remainingIn, isRare, scoredOf, situationOf, vettedIn, type Situation } from '../position/situation'
import {
  isSlip,
  JUDGE_VERSION,
  type Lesson,
  type Review,
  type ReviewedTurn,
  type Setting,
  type Summary,
} from '../types'
import { CLEAR, turnAt, type Turn } from './comparison'
import { judgementOf } from './judgement'
import { ROUNDING } from './verdict'

const EVEN_LUCK = 50

type Fortune = Pick<ReviewedTurn, 'luck' | 'forced'>

/** As many everyday words as would leave as much to do. A lone word is one, whatever it weighs. */
function sizeOf(pool: EncodedPool, part: number[]): number {
  return massOf(pool, part) / pool.weights[part[0]]
}

/** The chance of a feedback that would have left more to do, with ties counting half. */
function fortuneIn({ judged, guess }: Turn, { feedback }: Clue): Fortune {
  const { pool, candidates } = judged
  const [parts, score] = [partsOf(judged, encodeWord(pool, guess)), scoreOfFeedback(pool.coding, feedback)]
  if (candidates.length === 0 || (parts.size === 1 && parts.has(score)))
    return { luck: EVEN_LUCK, forced: true }
  // The search had left the secret out: a win is then the best that could happen, and any other feedback the worst.
  if (!parts.has(score)) return { luck: score === pool.coding.win ? 100 : 0, forced: false }
  const left = (other: number): number =>
    other === pool.coding.win ? 0 : sizeOf(pool, parts.get(other) ?? [])
  const halves = [...parts].map(
    ([other, part]) => massOf(pool, part) * (Math.sign(left(other) - left(score)) + 1),
  )
  return { luck: Math.round((EVEN_LUCK * sum(halves)) / massOf(pool, candidates)), forced: false }
}

/** A win against such odds is luck. */
const LUCKY_FROM = 5

function luckyLessons({ judged }: Turn): Lesson[] {
  const odds = Math.round(sizeOf(judged.pool, [...judged.candidates]))
  return odds >= LUCKY_FROM ? [{ code: 'luckyGuess', odds }] : []
}

/** One turn of a game. It needs no other turn's review, so a review can be shown as it grows. */
export function reviewTurn(setting: Setting, clues: readonly Clue[], index: number): ReviewedTurn {
  const clue = clues[index]
  const turn = turnAt({ ...setting, clues: clues.slice(0, index) }, clue.guess)
  const [before, after] = [turn.hinted, situationOf({ ...setting, clues: clues.slice(0, index + 1) })]
  const [judgement, won] = [judgementOf(turn), scoredOf(before.pool, clue).score === before.pool.coding.win]
  const counts = { before: remainingIn(before), after: won ? 1 : remainingIn(after) }
  const outcome = { feedback: clue.feedback, won, rareBefore: isRare(before), rareAfter: isRare(after) }
  const lessons = won ? [...judgement.lessons, ...luckyLessons(turn)] : judgement.lessons
  return { ...judgement, ...counts, ...outcome, ...fortuneIn(turn, clue), lessons }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

function meanOf(values: number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null
}

/** The index of the first of the highest values, if it reaches `least`. */
function peakOf(values: number[], least: number): number | null {
  const peak = Math.max(...values)
  return peak >= least ? values.findIndex((value) => value > peak - ROUNDING) : null
}

/** In a lost game, the slip that added most to the chance of losing. Otherwise the costliest. */
function turningPointOf(rules: Rules, turns: ReviewedTurn[]): number | null {
  const lost = turns.length === gameOf(rules).limit(rules) && !turns.some(({ won }) => won)
  const risks = turns.map(({ risk, better }) => (lost && better ? risk - better.risk : 0))
  const costs = turns.map(({ verdict, lead }) => (isSlip(verdict) ? -lead : 0))
  return peakOf(risks, CLEAR.risk) ?? peakOf(costs, Number.MIN_VALUE)
}

/** Of guesses that are about as good, the opening is named last, and the only word left next to last. */
const ROUTINE = { opening: 0.08, finish: 0.03 }

function highlightOf(turns: ReviewedTurn[]): number | null {
  const merits = turns.map(({ skill, lead, great, before, rareBefore }, index) => {
    const routine = index === 0 ? ROUTINE.opening : before === 1 && !rareBefore ? ROUTINE.finish : 0
    return skill === null ? -1 : Number(great) + skill / 100 + (index > 0 ? lead / 4 : 0) - routine
  })
  return peakOf(merits, 0)
}

export function review(setting: Setting, clues: readonly Clue[]): Review {
  const turns = clues.map((_, index) => reviewTurn(setting, clues, index))
  const turningPoint = turningPointOf(setting.rules, turns)
  return {
    turns,
    skill: meanOf(turns.slice(1).flatMap(({ skill }) => skill ?? [])),
    luck: meanOf(turns.flatMap(({ luck, forced }) => (forced ? [] : luck))) ?? EVEN_LUCK,
    turningPoint,
    highlight: turningPoint === null ? highlightOf(turns) : null,
    exact: turns.every(({ exact }) => exact),
  }
}

/** Its one candidate is the secret, if any list has that. */
function onceFound(setting: Setting, secret: string): Situation {
  return situationOf({ ...setting, clues: [clueFor(setting.rules, secret, secret)] })
}

/** The guesses that the coach needs for `secret`, played on past the limit. `null` if no list has it. */
export function coachGuesses(setting: Setting, secret: string): number | null {
  const isListed = onceFound(setting, secret).candidates.length > 0
  return isListed ? coachsLine({ ...setting, clues: [] }, secret).guesses : null
}

/** The secret changes no verdict. It only says whether the word was rare, and how the coach does on it. */
export function summarise(setting: Setting, reviewed: Review, known?: string): Summary {
  const { turns, skill, luck, turningPoint, highlight } = reviewed
  const secret = known ?? turns.find(({ won }) => won)?.guess
  return {
    ...{ skill, luck, turningPoint, highlight },
    verdicts: turns.map(({ verdict }) => verdict),
    greats: turns.flatMap(({ great }, index) => (great ? index : [])),
    isWon: turns.some(({ won }) => won),
    rareAnswer: secret !== undefined && vettedIn(onceFound(setting, secret)).length === 0,
    coachGuesses: secret === undefined ? null : coachGuesses(setting, secret),
  }
}

/** A stored review holds for as long as this stays the same. */
export function reviewStamp(setting: Setting): string {
  const { pool } = situationOf({ ...setting, clues: [] })
  return `${JUDGE_VERSION} ${fingerprintOf(pool)} ${setting.pool.accepted?.length ?? 0}`
}
