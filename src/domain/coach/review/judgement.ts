import { Mark, type Clue } from '../../clues/marks'
import { spell } from '../../clues/spelling'
import { fits } from '../../games'
import { bestPlan, type Plan } from '../advice'
import { encodeWord, joined, sampleOf } from '../position/pool'
import { hasOneOpening, situationOf, splitOf, type Situation } from '../position/situation'
import { crowdedBy } from '../search/ranking'
import { scoreTable } from '../search/score-table'
import type { Judgement, Lesson, Position } from '../types'
import { beatsCoach, CLEAR, compare, costOf, gradeOf, turnAt, type Comparison, type Turn } from './verdict'

/** How a guess splits the candidates. */
interface Outlook {
  couldWin: boolean
  /** The kinds of feedback that it could get. */
  parts: number
  /** The most candidates that it could leave. */
  worstCase: number
}

/** A guess with more skill than this has nothing to be blamed for. */
const FAULTY_UP_TO = 96

function outlookOf(sizes: Int32Array): Outlook {
  const parts = sizes.filter((size) => size > 0)
  return { couldWin: sizes[sizes.length - 1] > 0, parts: parts.length, worstCase: Math.max(...parts) }
}

/** The tiles that `clue` shows to be nowhere in the secret. */
function absentTiles({ guess, feedback }: Clue): string[] {
  const tiles = spell(guess)
  if (feedback.kind !== 'marks') return []
  return tiles.filter((tile) =>
    tiles.every((other, at) => other !== tile || feedback.marks[at] === Mark.MISMATCHED),
  )
}

/** Only where the coach's guess spends no place on such a tile, as a good probe often must. */
function reusedAbsentTile({ position, guess }: Turn, best: string): Lesson | undefined {
  const absent = position.clues.map(absentTiles)
  const greyedAt = (tile: string): number => absent.findIndex((tiles) => tiles.includes(tile)) + 1
  const tile = spell(best).some(greyedAt) ? undefined : spell(guess).find(greyedAt)
  return tile === undefined ? undefined : { code: 'reusedAbsentTile', tile, turn: greyedAt(tile) }
}

/** Marks are plain to see, and leaving out a known letter is often right. A count is easily overlooked. */
function ignoredCount({ position: { rules, clues }, guess }: Turn): Lesson | undefined {
  const index = clues.findIndex((clue) => clue.feedback.kind === 'count' && !fits(rules, guess, [clue]))
  return index < 0 ? undefined : { code: 'ignoredClue', turn: index + 1 }
}

function faultOf(turn: Turn, guess: string): Lesson | undefined {
  const players = outlookOf(turn.sizes)
  const { couldWin, parts, worstCase } = outlookOf(splitOf(turn.judged, encodeWord(turn.judged.pool, guess)))
  if (players.couldWin && !couldWin) return { code: 'probeWasBetter', guess }
  const missedChance = couldWin && !players.couldWin
  if (missedChance && players.parts >= parts) return { code: 'candidateWasBetter', guess }
  const clue = reusedAbsentTile(turn, guess) ?? (missedChance ? ignoredCount(turn) : undefined)
  if (clue) return clue
  if (worstCase < players.worstCase)
    return { code: 'betterSplit', guess, worstCase, playersWorstCase: players.worstCase }
  return missedChance ? { code: 'candidateWasBetter', guess } : undefined
}

function lessonOf(turn: Turn, best: string, comparison: Comparison): Lesson | undefined {
  const { risk, bestRisk, skill } = gradeOf(comparison)
  if (turn.judged.candidates.length === 1)
    return turn.fits ? undefined : { code: 'missedCertainWin', guess: best }
  if (outlookOf(turn.sizes).parts === 1) return { code: 'learnedNothing' }
  if (risk - bestRisk >= CLEAR.risk) return { code: 'riskedLoss', guess: best }
  if (beatsCoach(comparison)) return { code: 'beatCoach' }
  return skill <= FAULTY_UP_TO ? faultOf(turn, best) : undefined
}

/** For a secret that has since left its list. */
const NO_PLAN: Plan = { guess: null, expected: 1, risk: 0, exact: false }

/** Where the coach has nothing to hold against the guess. */
function ungraded({ guess, fits }: Turn, plan: Plan, code: 'anyOpening' | 'onlyRareWords'): Judgement {
  const { expected, risk, exact } = plan
  const figures = { expected, risk, exact, extraGuesses: 0, bestRisk: risk }
  return {
    guess,
    fits,
    verdict: fits ? 'best' : 'good',
    skill: null,
    best: plan.guess,
    ...figures,
    lesson: { code },
  }
}

/** Nobody is blamed for not knowing a rare word, and finding one earns full marks. */
function amongRareWords(turn: Turn, plan: Plan): Judgement {
  const judgement = ungraded(turn, plan, 'onlyRareWords')
  if (turn.fits) return { ...judgement, skill: 100 }
  const risk = turn.judged.turns === 1 ? 1 : plan.risk
  return { ...judgement, expected: plan.expected + 1, risk, bestRisk: risk, exact: false }
}

function graded(turn: Turn, best: string, plan: Plan): Judgement {
  const comparison = compare(turn, best, plan)
  const { players, coachs } = comparison
  const lesson = lessonOf(turn, best, comparison)
  const worth = { expected: players.expected, exact: players.exact && coachs.exact }
  return {
    guess: turn.guess,
    fits: turn.fits,
    best,
    ...worth,
    ...gradeOf(comparison),
    ...(lesson && { lesson }),
  }
}

export function judgementOf(turn: Turn): Judgement {
  const { hinted, position } = turn
  const plan = hinted.candidates.length > 0 ? bestPlan(hinted, position.clues) : NO_PLAN
  if (position.clues.length === 0 && hasOneOpening(hinted)) return ungraded(turn, plan, 'anyOpening')
  return plan.guess === null ? amongRareWords(turn, plan) : graded(turn, plan.guess, plan)
}

/** It follows from the rules, the clues and the guess, which must have the game's shape. */
export function judge(position: Position, guess: string): Judgement {
  return judgementOf(turnAt(position, guess))
}

/** The most candidates, and the most of each kind of guess, that are ranked. */
const RANKED = { secrets: 1000, guesses: 6000 }

/** The ranking is rough, so this many more guesses are judged than are asked for. */
const SPARES = 3

/** About the guesses that the parts take in all, or `Infinity` if the guess tells nothing. */
function weightOf(sizes: Int32Array, count: number, crowding: number): number {
  let weight = 0
  for (let score = 0; score < sizes.length - 1; score++) {
    if (sizes[score] === count) return Infinity
    if (sizes[score] > 0) weight += 2 * sizes[score] - 1 + crowdedBy(crowding, sizes[score])
  }
  return weight
}

function weightsOf({ pool, candidates, settings }: Situation, guesses: Int32Array): number[] {
  const secrets = sampleOf(candidates, RANKED.secrets)
  const table = scoreTable(pool, secrets, guesses)
  table.load([...secrets.keys()])
  const sizes = new Int32Array(pool.coding.win + 1)
  return Array.from(guesses, (_, column) => {
    sizes.fill(0)
    for (let row = 0; row < secrets.length; row++) sizes[table.cells[table.starts[row] + column]]++
    return weightOf(sizes, secrets.length, settings.crowding)
  })
}

/** The guesses that may be named, the most promising first. On the last turn, those are the likeliest words. */
function ranked(situation: Situation): string[] {
  const { pool, candidates, probes, turns, rare } = situation
  const named = sampleOf(candidates, rare ? 0 : RANKED.guesses)
  if (turns === 1) return Array.from(named, (id) => pool.words[id])
  const guesses = joined(named, sampleOf(probes, RANKED.guesses))
  const weights = weightsOf(situation, guesses)
  const useful = [...weights.keys()].filter((column) => weights[column] < Infinity)
  return useful.sort((a, b) => weights[a] - weights[b]).map((column) => pool.words[guesses[column]])
}

/** The hint's guess and the next best, each as `judge` gives it. A guess that tells nothing is never among them. */
export function topGuesses(position: Position, count = 5): Judgement[] {
  const situation = situationOf(position)
  const best = situation.candidates.length > 0 ? bestPlan(situation, position.clues).guess : null
  if (best === null) return []
  const guesses = [...new Set([best, ...ranked(situation)])].slice(0, count + SPARES)
  const judgements = guesses.map((guess) => judgementOf(turnAt(position, guess, situation)))
  return judgements.sort((a, b) => costOf(a) - costOf(b)).slice(0, count)
}
