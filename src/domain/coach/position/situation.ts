import type { Clue } from '../../clues/marks'
import { strictnessOf, type Strictness } from '../../clues/strictness'
import { gameOf } from '../../games'
import type { SearchSettings } from '../../games/contract'
import type { Pool, Position } from '../types'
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
  /** The candidates are accepted words outside the secrets, so none may be named. */
  rare: boolean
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

function situationIn({ rules, clues }: Position, words: Pool, rare: boolean): Situation {
  const pool = encodePool(gameOf(rules).feedback, words)
  const start: Situation = {
    pool,
    settings: gameOf(rules).search,
    strictness: strictnessOf(rules),
    clues: [],
    turns: gameOf(rules).limit(rules) ?? Infinity,
    candidates: range(0, pool.secretCount),
    rare,
    probes: range(pool.secretCount, pool.words.length),
  }
  return clues.map((clue) => scoredOf(pool, clue)).reduce(situationAfter, start)
}

/** The pool whose secrets are all the accepted words. */
export function widestPool({ secrets, advisable, accepted = secrets }: Pool): Pool {
  return { secrets: accepted, advisable }
}

export function situationOf(position: Position): Situation {
  const [situation, widest] = [situationIn(position, position.pool, false), widestPool(position.pool)]
  if (situation.candidates.length > 0 || widest.secrets === position.pool.secrets) return situation
  return situationIn(position, widest, true)
}

/** The situation of a player who knows one more word that fits the clues. */
export function withCandidate(situation: Situation, word: string): Situation {
  const added = Int32Array.of(situation.pool.words.length)
  const pool = withWord(situation.pool, word)
  return { ...situation, pool, candidates: joined(situation.candidates, added) }
}

/** How many of the candidates would give each score. The last is the win's. */
export function splitOf({ pool, candidates }: Situation, guess: Int32Array): Int32Array {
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
