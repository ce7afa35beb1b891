import type { Clue } from '../../clues/marks'
import { strictnessOf, type Strictness } from '../../clues/strictness'
import { gameOf } from '../../games'
import type { SearchSettings } from '../../games/contract'
import type { Pool, Position } from '../types'
import { joined, range, select, without } from './ids'
import { legalAfter, type Scored } from './legality'
import { encode, lexiconOf, withWord, type Lexicon } from './lexicon'
import { scoreOf, scoreOfFeedback } from './scores'

/** A position in the lexicon's numbers. */
export interface Situation {
  lexicon: Lexicon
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

export function scoredOf(lexicon: Lexicon, { guess, feedback }: Clue): Scored {
  return { guess: encode(lexicon, guess), score: scoreOfFeedback(lexicon.coding, feedback) }
}

export function givesClue(lexicon: Lexicon, id: number, { guess, score }: Scored): boolean {
  return guess.length === lexicon.length && scoreOf(lexicon, id, guess) === score
}

export function situationAfter(situation: Situation, clue: Scored): Situation {
  const { lexicon, strictness, clues, turns } = situation
  const legal = legalAfter(lexicon, strictness, clue)
  const candidates = select(situation.candidates, (id) => givesClue(lexicon, id, clue))
  const ruledOut = without(situation.candidates, candidates)
  const probes = select(joined(ruledOut, situation.probes), (id) => lexicon.advisable[id] === 1 && legal(id))
  return { ...situation, clues: [...clues, clue], turns: turnsAfter(turns), candidates, probes }
}

function situationIn({ rules, clues }: Position, pool: Pool, rare: boolean): Situation {
  const lexicon = lexiconOf(gameOf(rules).feedback, pool)
  const start: Situation = {
    lexicon,
    settings: gameOf(rules).search,
    strictness: strictnessOf(rules),
    clues: [],
    turns: gameOf(rules).limit(rules) ?? Infinity,
    candidates: range(0, lexicon.secretCount),
    rare,
    probes: range(lexicon.secretCount, lexicon.words.length),
  }
  return clues.map((clue) => scoredOf(lexicon, clue)).reduce(situationAfter, start)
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
  const added = Int32Array.of(situation.lexicon.words.length)
  const lexicon = withWord(situation.lexicon, word)
  return { ...situation, lexicon, candidates: joined(situation.candidates, added) }
}

/** How many of the candidates would give each score. The last is the win's. */
export function splitOf({ lexicon, candidates }: Situation, guess: Int32Array): Int32Array {
  const sizes = new Int32Array(lexicon.coding.win + 1)
  for (let at = 0; at < candidates.length; at++) sizes[scoreOf(lexicon, candidates[at], guess)]++
  return sizes
}

/** Any opening is any other with its tiles renamed, unless one may repeat a tile. */
export function hasOneOpening({ lexicon, settings }: Situation): boolean {
  return settings.symmetric && lexicon.words.length === arrangementsOf(lexicon)
}

function arrangementsOf({ tileNames, length }: Lexicon): number {
  return range(0, length).reduce((count, place) => count * (tileNames.length - place), 1)
}
