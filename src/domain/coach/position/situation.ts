import type { Clue } from '../../clues/marks'
import { strictnessOf, type Strictness } from '../../clues/strictness'
import { gameOf } from '../../games'
import type { SearchSettings } from '../../games/contract'
import type { Pool, Position } from '../types'
import { WEIGHTS } from '../weights'
import { legalAfter, type Scored } from './legality'
import {
  encodeWord,
  joined,
  encodePool,
  range,
  sampleOf,
  select,
  tilesOf,
  without,
  withWord,
  type EncodedPool,
} from './pool'
import { scoreOf, scoreOfFeedback } from './scores'

/** A position as the search reads it, with its words as ids and its feedback as scores. */
export interface Situation {
  pool: EncodedPool
  settings: SearchSettings
  strictness: Strictness
  clues: readonly Scored[]
  /** The guesses left before the game is lost. */
  turns: number
  /** Likeliest first. */
  candidates: Int32Array
  /** Which words the next guess may be. Later ones may also be any candidate, as the player may find it. */
  mayPlay(pool: EncodedPool, id: number): boolean
  /** The words that may be advised and played, although they can't be the secret. */
  probes: Int32Array
}

/** A lost game is played on with no limit. */
export function turnsAfter(turns: number): number {
  return turns > 1 ? turns - 1 : Infinity
}

export function scoredOf(pool: EncodedPool, { guess, feedback }: Clue): Scored {
  return { guess: encodeWord(pool, guess), score: scoreOfFeedback(pool.coding, feedback) }
}

export function givesClue(pool: EncodedPool, id: number, { guess, score }: Scored): boolean {
  return guess.length === pool.length && scoreOf(pool, id, guess) === score
}

export function situationAfter(situation: Situation, clue: Scored): Situation {
  const { pool, strictness, clues, turns } = situation
  const legal = legalAfter(pool, strictness, clue)
  const candidates = select(situation.candidates, (id) => givesClue(pool, id, clue))
  const ruledOut = without(situation.candidates, candidates)
  const probes = select(joined(ruledOut, situation.probes), (id) => pool.advisable[id] === 1 && legal(id))
  return { ...situation, clues: [...clues, clue], turns: turnsAfter(turns), candidates, probes }
}

function situationIn({ rules, clues }: Position, words: Pool): Situation {
  const pool = encodePool(gameOf(rules).feedback, words)
  const start: Situation = {
    pool,
    settings: gameOf(rules).search,
    strictness: strictnessOf(rules),
    clues: [],
    turns: gameOf(rules).limit(rules) ?? Infinity,
    candidates: range(0, pool.secretCount),
    mayPlay: ({ advisable }, id) => advisable[id] === 1,
    probes: range(pool.secretCount, pool.words.length),
  }
  return clues.map((clue) => scoredOf(pool, clue)).reduce(situationAfter, start)
}

const everyWord = new WeakMap<object, readonly string[]>()

/** The pool whose secrets are all the accepted words. Of equal weights, the familiar ones keep their order. */
export function widestPool({ secrets, advisable, accepted = secrets, weights }: Pool): Pool {
  if (!weights) return { secrets: accepted, advisable }
  const words = everyWord.get(secrets) ?? secrets.concat(accepted)
  everyWord.set(secrets, words)
  return { secrets: words, advisable, weights }
}

/** With every word that fits, however unlikely. Without weights, the others count only once no secret fits. */
export function widestSituation(position: Position): Situation {
  if (position.pool.weights) return situationIn(position, widestPool(position.pool))
  const [situation, widest] = [situationIn(position, position.pool), widestPool(position.pool)]
  const isLast = situation.candidates.length > 0 || widest.secrets === position.pool.secrets
  return isLast ? situation : situationIn(position, widest)
}

export function heaviestIn({ pool, candidates }: Situation): number {
  return pool.weights[candidates[0]] ?? 0
}

/** A word that isn't familiar is left out of the search while another is more than this many times as likely. */
const NEGLIGIBLE = 8

export function situationOf(position: Position): Situation {
  const familiar = position.pool.weights && situationIn(position, position.pool)
  // No other word would pass, so the long list needn't be read.
  if (familiar && heaviestIn(familiar) > NEGLIGIBLE * WEIGHTS.rare) return familiar
  const widest = widestSituation(position)
  const [{ advisable, weights, isWeighed }, least] = [widest.pool, heaviestIn(widest) / NEGLIGIBLE]
  if (!isWeighed) return widest
  return {
    ...widest,
    candidates: select(widest.candidates, (id) => advisable[id] > 0 || weights[id] >= least),
  }
}

/** The candidates that may be named. */
export function vettedIn({ pool, candidates }: Situation): Int32Array {
  // A long own list is spared a copy.
  return pool.advisableCount >= pool.words.length
    ? candidates
    : select(candidates, (id) => pool.advisable[id] === 1)
}

/** Whether only words that can't be named are left. */
export function isRare({ pool, candidates }: Situation): boolean {
  return candidates.length > 0 ? !pool.advisable[candidates[0]] : pool.secretCount > pool.advisableCount
}

/** The count that players are told: of the familiar words that fit, or if none does, of the rare ones. */
export function remainingIn(situation: Situation): number {
  return vettedIn(situation).length || situation.candidates.length
}

/** The situation of a player who takes a word that fits to be as likely as any. `id` is its own, if it is a candidate. */
export function trusting(situation: Situation, word: string, id: number | undefined): Situation {
  const known = { ...situation.pool, weights: situation.pool.weights.slice() }
  const [pool, trusted] = id === undefined ? [withWord(known, word), known.words.length] : [known, id]
  pool.weights[trusted] = heaviestIn(situation) || 1
  const others = select(situation.candidates, (other) => other !== trusted)
  return { ...situation, pool, candidates: joined(Int32Array.of(trusted), others) }
}

/** The weight of the candidates that would give each score. The last is the win's. */
export function massesOf({ pool, candidates }: Situation, guess: Int32Array): Int32Array {
  const masses = new Int32Array(pool.coding.win + 1)
  for (const id of candidates) masses[scoreOf(pool, id, guess)] += pool.weights[id]
  return masses
}

/** How many of the candidates would give each score. The last is the win's. */
function splitOf({ pool, candidates }: Situation, guess: Int32Array): Int32Array {
  const sizes = new Int32Array(pool.coding.win + 1)
  for (let at = 0; at < candidates.length; at++) sizes[scoreOf(pool, candidates[at], guess)]++
  return sizes
}

/** More tiles than any bundled list has, and as few as a handful of Chinese words have. */
const LARGE_ALPHABET = 32

/** A guess tells little if it can leave this share of the candidates. A tenth of such guesses make a search deep. */
const LITTLE = { left: 2 / 3, share: 0.1, guesses: 32, candidates: 128 }

/** Whether the candidates have so few tiles in common that they must be tried nearly one by one. */
export function isSparse(situation: Situation): boolean {
  const { pool } = situation
  if (pool.tileNames.length <= LARGE_ALPHABET) return false
  const candidates = sampleOf(situation.candidates, LITTLE.candidates)
  const guesses = sampleOf(situation.candidates, LITTLE.guesses)
  const mostLeft = (id: number): number =>
    Math.max(...splitOf({ ...situation, candidates }, tilesOf(pool, id)))
  const weak = select(guesses, (id) => mostLeft(id) > LITTLE.left * candidates.length)
  return weak.length > LITTLE.share * guesses.length
}

/** Any opening is any other with its tiles renamed, unless one may repeat a tile. */
export function hasOneOpening({ pool, settings }: Situation): boolean {
  return settings.symmetric && pool.words.length === arrangementsOf(pool)
}

function arrangementsOf({ tileNames, length }: EncodedPool): number {
  return range(0, length).reduce((count, place) => count * (tileNames.length - place), 1)
}

const MOST_KEPT = 10_000

function nameOf({ strictness, turns, clues }: Situation): string {
  return `${strictness} ${turns} ${clues.map(({ guess, score }) => `${guess.join()}=${score}`).join(' ')}`
}

/** Whole answers about positions. It keeps no half-done search, so it changes only how soon an answer comes. */
export class AnswerCache<Answer extends object> {
  private readonly byPool = new WeakMap<EncodedPool, Map<string, Answer>>()

  /** `answer` must follow from the situation and the question alone. */
  get(situation: Situation, question: string, answer: () => Answer): Answer {
    const answers = this.byPool.get(situation.pool) ?? new Map<string, Answer>()
    const key = `${nameOf(situation)} ${question}`
    const found = answers.get(key) ?? answer()
    if (answers.size >= MOST_KEPT) answers.clear()
    this.byPool.set(situation.pool, answers.set(key, found))
    return found
  }
}
