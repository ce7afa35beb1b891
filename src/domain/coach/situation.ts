import { gameOf } from '../games'
import type { Clue } from '../clues/marks'
import { strictnessOf, type Strictness } from '../clues/strictness'
import { turnsAfter } from './cost'
import { joined, range, select, without } from './ids'
import { scoreOf, scoreOfFeedback } from './kernel'
import { legalAfter, type Scored } from './legality'
import { lexiconOf, type Lexicon } from './lexicon'
import type { Position } from './reports'

/** A position in the lexicon's numbers. */
export interface Situation {
  lexicon: Lexicon
  strictness: Strictness
  clues: readonly Scored[]
  /** The guesses left before the game is lost. */
  turns: number
  candidates: Int32Array
  /** The words that may be advised and played, although they can't be the secret. */
  probes: Int32Array
}

export function scoredOf(lexicon: Lexicon, { guess, feedback }: Clue): Scored {
  return { guess: lexicon.encode(guess), score: scoreOfFeedback(lexicon.coding, feedback) }
}

export function situationAfter(situation: Situation, clue: Scored): Situation {
  const { lexicon, strictness } = situation
  const legal = legalAfter(lexicon, strictness, clue)
  const shaped = clue.guess.length === lexicon.length
  const candidates = select(
    situation.candidates,
    (id) => shaped && scoreOf(lexicon, id, clue.guess) === clue.score,
  )
  const ruledOut = without(situation.candidates, candidates)
  const probes = select(joined(ruledOut, situation.probes), (id) => lexicon.advisable[id] === 1 && legal(id))
  const turns = turnsAfter(situation.turns)
  return { lexicon, strictness, clues: [...situation.clues, clue], turns, candidates, probes }
}

export function situationOf({ rules, pool, clues }: Position): Situation {
  const lexicon = lexiconOf(rules, pool)
  const start: Situation = {
    lexicon,
    strictness: strictnessOf(rules),
    clues: [],
    turns: gameOf(rules).limit(rules) ?? Infinity,
    candidates: range(0, lexicon.secretCount),
    probes: range(lexicon.secretCount, lexicon.words.length),
  }
  return clues.map((clue) => scoredOf(lexicon, clue)).reduce(situationAfter, start)
}

/** The coach names a word that it may not advise only once no other can be the secret. */
export function nameable({ lexicon, candidates }: Situation): Int32Array {
  const advisable = select(candidates, (id) => lexicon.advisable[id] === 1)
  return advisable.length > 0 ? advisable : candidates
}

/** How many of the candidates would give each score. */
export function splitOf({ lexicon, candidates }: Situation, guess: Int32Array): Int32Array {
  const sizes = new Int32Array(lexicon.coding.win + 1)
  for (let at = 0; at < candidates.length; at++) sizes[scoreOf(lexicon, candidates[at], guess)]++
  return sizes
}
