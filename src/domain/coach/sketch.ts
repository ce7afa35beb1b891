import { joined, sampleOf } from './ids'
import { scoreOf, scoreTable } from './kernel'
import { Ranker } from './ranking'
import { nameable, situationAfter, splitOf, type Situation } from './situation'

/** How many candidates and guesses a sketch looks at. */
interface Detail {
  secrets: number
  guesses: number
}

const FINE: Detail = { secrets: 1000, guesses: 1500 }
const COARSE: Detail = { secrets: 100, guesses: 200 }
const TRIAL_SECRETS = 200
const TRIAL_PROBES = 2000
const LONGEST_TRIAL = 12

/** A guess that leaves this share of the candidates shows a list whose words have next to nothing in common. */
const STALLING = 0.95

/** A good guess for a position too large to search: the best-ranked of a sample, against a sample. */
export function sketchGuess(situation: Situation, detail: Detail = FINE): number {
  const { lexicon, candidates, probes, turns } = situation
  const named = sampleOf(nameable(situation), detail.guesses)
  if (candidates.length <= 2) return named[0]
  const secrets = sampleOf(candidates, detail.secrets)
  const guesses = joined(named, sampleOf(probes, detail.guesses))
  const ranker = new Ranker(scoreTable(lexicon, secrets, guesses), lexicon.coding, secrets.length)
  const columns = guesses.map((_, column) => column)
  ranker.begin(Array.from(secrets.keys()), turns, 1, Infinity)
  ranker.scan(columns.subarray(0, named.length), 1)
  ranker.scan(columns.subarray(named.length), 0)
  return guesses[ranker.sure >= 0 ? ranker.sure : ranker.sorted()[0].guess]
}

/** The guesses that sketches take from `situation` on, summed over `secrets`. It had `before` candidates. */
function playOn(situation: Situation, before: number, secrets: Int32Array, depth: number): number {
  const count = situation.candidates.length
  const stalls = depth >= LONGEST_TRIAL || (depth > 1 && count > STALLING * before)
  // Naming them one by one, or going on at the last guess's rate.
  if (count <= 2 || stalls)
    return secrets.length * Math.min((count + 1) / 2, stalls ? before / (before - count) : 2)
  return playOut(situation, situation.lexicon.tilesOf(sketchGuess(situation, COARSE)), secrets, depth)
}

function playOut(situation: Situation, guess: Int32Array, secrets: Int32Array, depth: number): number {
  const parts = partsOf(situation, guess)
  let total = secrets.length
  for (const [score, some] of partsOf({ ...situation, candidates: secrets }, guess)) {
    const next = situationAfter({ ...situation, candidates: parts.get(score) ?? some }, { guess, score })
    total += playOn(next, situation.candidates.length, some, depth + 1)
  }
  return total
}

/** The candidates by score, the win aside. One sort is lighter than a growing list for each. */
function partsOf({ lexicon, candidates }: Situation, guess: Int32Array): Map<number, Int32Array> {
  const count = lexicon.words.length
  const keys = new Float64Array(candidates).map((id) => scoreOf(lexicon, id, guess) * count + id).sort()
  const ids = candidates.map((_, at) => keys[at] % count)
  const parts = new Map<number, Int32Array>()
  for (let start = 0, end = 0; start < keys.length; start = end) {
    const score = Math.floor(keys[start] / count)
    while (end < keys.length && keys[end] < (score + 1) * count) end++
    if (score !== lexicon.coding.win) parts.set(score, ids.subarray(start, end))
  }
  return parts
}

/** Estimates the mean number of guesses, `guess` included, by playing out a sample of the secrets. */
export function sketchMean(situation: Situation, guess: Int32Array): number {
  const secrets = sampleOf(situation.candidates, TRIAL_SECRETS)
  const probes = sampleOf(joined(situation.probes, nameable(situation)), TRIAL_PROBES)
  return playOut({ ...situation, probes }, guess, secrets, 0) / secrets.length
}

function informationIn(situation: Situation, guess: Int32Array): number {
  const count = situation.candidates.length
  return splitOf(situation, guess).reduce(
    (sum, size) => (size ? sum + size * Math.log(count / size) : sum),
    0,
  )
}

/** Estimates what `guess` costs beside `best`: one whole guess if it tells nothing, and so on in proportion. */
export function sketchCost(situation: Situation, guess: Int32Array, best: Int32Array): number {
  const [told, bestTold] = [informationIn(situation, guess), informationIn(situation, best)]
  return told < bestTold ? 1 - told / bestTold : 0
}
