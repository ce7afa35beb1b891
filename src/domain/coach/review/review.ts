import { secretsIn } from '../../clues/boards'
import type { Clue } from '../../clues/marks'
import { clueFor, gameOf, variantOf, type Rules } from '../../games'
import { COACH } from '../method'
import { fingerprintOf } from '../position/pool'
import { situationOf, vettedIn, type Situation } from '../position/situation'
import { isSlip, JUDGE_VERSION, type Review, type ReviewedTurn, type Setting, type Summary } from '../types'
import { CLEAR } from './comparison'
import { EVEN_LUCK } from './luck'
import { ROUNDING } from './verdict'

function meanOf(values: number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null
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
  const turns = clues.map((_, index) => COACH.reviewTurn(setting, clues, index))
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

/** For each board, a situation whose one candidate is its secret, if any list has that. */
function onceFound({ rules, pool }: Setting, secret: string): Situation[] {
  const { plain } = variantOf(rules)
  return secretsIn(secret).map((word) =>
    situationOf({ rules: plain, pool, clues: [clueFor(plain, word, word)] }),
  )
}

/** The guesses that the coach needs for `secret`, played on past the limit. `null` if no list has it. */
export function coachGuesses(setting: Setting, secret: string): number | null {
  const isListed = onceFound(setting, secret).every(({ candidates }) => candidates.length > 0)
  return isListed ? COACH.coachsLine({ ...setting, clues: [] }, secret).guesses : null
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
    rareAnswer:
      secret !== undefined && onceFound(setting, secret).some((found) => vettedIn(found).length === 0),
    coachGuesses: secret === undefined ? null : coachGuesses(setting, secret),
  }
}

/** A stored review holds for as long as this stays the same. */
export function reviewStamp(setting: Setting): string {
  const { pool } = situationOf({ ...setting, clues: [] })
  return `${JUDGE_VERSION} ${fingerprintOf(pool)} ${setting.pool.accepted?.length ?? 0}`
}
