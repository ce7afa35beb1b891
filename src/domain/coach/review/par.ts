import { keyOf } from '../../clues/spelling'
import { chanceOfMissing, searchedPlan } from '../advice'
import { groupsIn, wordsOf } from '../position/candidates'
import { massOf, sampleOf, select, standingOf, tilesOf, type EncodedPool } from '../position/pool'
import { AnswerCache, heaviestIn, type Situation } from '../position/situation'
import { bySplit } from '../search/by-split'
import { WORK_LIMITS } from '../search/work'
import { WEIGHTS } from '../weights'
import type { Turn } from './comparison'

/* What a sensible player would have played. */

/** So many words make par, and they are picked from so many. */
const PAR_WORDS = 4
const CONSIDERED = { usual: 400, symmetric: 1500, opening: 101 }

const chosen = new AnswerCache<string[]>()

/** Whether no word fits that a player can be expected to think of. */
export function isBeyondPlayers({ pool, candidates }: Situation): boolean {
  return candidates.length === 0 || standingOf(pool, candidates[0]) < WEIGHTS.known
}

/** The middle one of each of `count` even stretches. */
function spread(ids: Int32Array, count: number): Int32Array {
  if (ids.length <= count) return ids
  return Int32Array.from({ length: count }, (_, at) => ids[Math.floor(((at + 0.5) * ids.length) / count)])
}

function likeliest(situation: Situation): Int32Array {
  const { pool, candidates } = situation
  if (!pool.isWeighed) return candidates
  const heaviest = select(candidates, (id) => pool.weights[id] === heaviestIn(situation))
  return heaviest.length >= PAR_WORDS
    ? heaviest
    : select(candidates, (id) => standingOf(pool, id) >= WEIGHTS.known)
}

/** An everyday word with no letter twice, and a modest one: three in four of those split the candidates better. */
function ordinaryOpening(situation: Situation): Int32Array {
  const { pool } = situation
  const common = likeliest(situation)
  const distinct = select(common, (id) => new Set(tilesOf(pool, id)).size === pool.length)
  const words = sampleOf(distinct.length > 0 ? distinct : common, CONSIDERED.opening)
  return spread(bySplit(situation, words), 2).slice(-1)
}

/**
 * The likeliest candidates, or for an opening, an ordinary word. Where many are equally likely,
 * they are picked evenly from the best splitter to the worst, so that neither their order nor their labels matter.
 */
export function parWords(situation: Situation): string[] {
  return chosen.get(situation, 'par', () => {
    const most = CONSIDERED[situation.settings.symmetric ? 'symmetric' : 'usual']
    if (situation.clues.length === 0) return wordsOf(situation, ordinaryOpening(situation))
    return wordsOf(situation, spread(bySplit(situation, sampleOf(likeliest(situation), most)), PAR_WORDS))
  })
}

/** With a chance of one in so many, the likeliest word is worth a try. */
const WORTH_A_TRY = 10

/**
 * Whether a guess is at par however slow it is: the likeliest word among few, or a word that fits and that only
 * another game's list has, of whose words the coach knows nothing.
 */
export function isNatural({ position, guess, fits, hinted, weight }: Turn): boolean {
  const { pool, candidates } = hinted
  if (!fits || !pool.isWeighed || position.clues.length === 0) return false
  if (weight > 0)
    return (
      keyOf(guess) === keyOf(pool.words[candidates[0]]) && WORTH_A_TRY * weight >= massOf(pool, candidates)
    )
  return chanceOfMissing(position, guess) === 1 && groupsIn(hinted, guess).length > 1
}

/** Whether a reproach may name the word. A candidate needn't be quite as common as a probe. */
export function isFindable({ pool, candidates }: Situation, id: number): boolean {
  const standing = standingOf(pool, id)
  return standing >= WEIGHTS.everyday || (standing >= WEIGHTS.known && candidates.includes(id))
}

export function isFindableWord(situation: Situation, word: string): boolean {
  return isFindable(situation, situation.pool.words.indexOf(word))
}

/** The best guess that a player could have found, which is the safest first of all. */
export function safestEveryday(situation: Situation): string[] {
  const mayPlay = (_: EncodedPool, id: number): boolean => isFindable(situation, id)
  return chosen.get(situation, 'safest', () => {
    const guess = searchedPlan({ ...situation, mayPlay }, WORK_LIMITS.valuation)?.guess
    return guess ? [guess] : []
  })
}
