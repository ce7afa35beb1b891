import { bestPlan } from '../advice/hint'
import { joined, sampleOf } from '../position/ids'
import { scoreTable } from '../position/score-table'
import { situationOf, type Situation } from '../position/situation'
import { crowdedBy } from '../search/ranking'
import type { Judgement, Position } from '../types'
import { judgementOf } from './judgement'
import { turnOf } from './turn'
import { costOf } from './verdict'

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

function weightsOf({ lexicon, candidates, settings }: Situation, guesses: Int32Array): number[] {
  const secrets = sampleOf(candidates, RANKED.secrets)
  const table = scoreTable(lexicon, secrets, guesses)
  table.load([...secrets.keys()])
  const sizes = new Int32Array(lexicon.coding.win + 1)
  return Array.from(guesses, (_, column) => {
    sizes.fill(0)
    for (let row = 0; row < secrets.length; row++) sizes[table.cells[table.starts[row] + column]]++
    return weightOf(sizes, secrets.length, settings.crowding)
  })
}

/** The guesses that may be named, the most promising first. On the last turn, those are the likeliest words. */
function ranked(situation: Situation): string[] {
  const { lexicon, candidates, probes, turns, rare } = situation
  const named = sampleOf(candidates, rare ? 0 : RANKED.guesses)
  if (turns === 1) return Array.from(named, (id) => lexicon.words[id])
  const guesses = joined(named, sampleOf(probes, RANKED.guesses))
  const weights = weightsOf(situation, guesses)
  const useful = [...weights.keys()].filter((column) => weights[column] < Infinity)
  return useful.sort((a, b) => weights[a] - weights[b]).map((column) => lexicon.words[guesses[column]])
}

/** The hint's guess and the next best, each as `judge` gives it. A guess that tells nothing is never among them. */
export function topGuesses(position: Position, count = 5): Judgement[] {
  const situation = situationOf(position)
  const best = situation.candidates.length > 0 ? bestPlan(situation, position.clues).guess : null
  if (best === null) return []
  const guesses = [...new Set([best, ...ranked(situation)])].slice(0, count + SPARES)
  const judgements = guesses.map((guess) => judgementOf(turnOf(position, guess, situation)))
  return judgements.sort((a, b) => costOf(a) - costOf(b)).slice(0, count)
}
