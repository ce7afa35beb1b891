import { joined, sampleOf } from './ids'
import { scoreOf, scoreTable } from './kernel'
import { Ranker } from './ranking'
import { nameable, situationAfter, splitOf, type Situation } from './situation'

/** How many candidates and guesses a sketch looks at. */
interface Detail {
  secrets: number
  guesses: number
}

const FINE: Detail = { secrets: 1500, guesses: 2000 }
const COARSE: Detail = { secrets: 100, guesses: 200 }
const TRIAL_SECRETS = 200
const TRIAL_PROBES = 2000
const LONGEST_TRIAL = 12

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

/** The guesses that sketches take, summed over `secrets`. */
function playOut(situation: Situation, guess: Int32Array, secrets: Int32Array, depth: number): number {
  const { lexicon, candidates } = situation
  if (depth > LONGEST_TRIAL) return (secrets.length * (candidates.length + 1)) / 2
  const parts = partsOf(situation, guess)
  let total = secrets.length
  for (const [score, some] of partsOf({ ...situation, candidates: secrets }, guess)) {
    if (score === lexicon.coding.win) continue
    const next = situationAfter({ ...situation, candidates: parts.get(score) ?? some }, { guess, score })
    const few = next.candidates.length <= 2
    total += few
      ? (some.length * (next.candidates.length + 1)) / 2
      : playOut(next, lexicon.tilesOf(sketchGuess(next, COARSE)), some, depth + 1)
  }
  return total
}

function partsOf({ lexicon, candidates }: Situation, guess: Int32Array): Map<number, Int32Array> {
  const parts = new Map<number, number[]>()
  for (const id of candidates) {
    const score = scoreOf(lexicon, id, guess)
    if (!parts.get(score)?.push(id)) parts.set(score, [id])
  }
  return new Map([...parts].map(([score, ids]) => [score, Int32Array.from(ids)]))
}

/** Estimates the mean number of guesses, `guess` included, by playing out a sample of the secrets. */
export function sketchMean(situation: Situation, guess: Int32Array): number {
  const secrets = sampleOf(situation.candidates, TRIAL_SECRETS)
  const probes = sampleOf(joined(situation.probes, nameable(situation)), TRIAL_PROBES)
  return playOut({ ...situation, probes }, guess, secrets, 1) / secrets.length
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
  return 1 - informationIn(situation, guess) / informationIn(situation, best)
}
