import { spell } from '../../clues/spelling'
import { clueFor } from '../../games'
import { cheapest, rankOf } from './paper'
import {
  factKey,
  isAt,
  isIn,
  isOut,
  sortedRows,
  type Evidence,
  type Fact,
  type Reason,
  type TileFact,
} from './reason'
import type { Notes } from './rows'
import { agreeing, everySecret, fittingClue, fittingRows, membersOf, shapeOf, type Subset } from './secrets'

/** A fact, and the fewest clues that force it, from 1. */
export type ForcedFact = TileFact & { because: number[] }

interface Row {
  row: number
  fitting: Subset
}

/**
 * At most `most` of the rows that between them rule out all of `wrong`. One of them must rule out the
 * first wrong secret, so only those are tried, and a row that failed is not tried again further down.
 */
function ruleOut(wrong: Subset, rows: readonly Row[], most: number): number[] | undefined {
  if (wrong === 0n) return []
  if (most === 0) return undefined
  const first = wrong & -wrong
  let untried = rows
  for (const tried of rows.filter(({ fitting }) => (fitting & first) === 0n)) {
    untried = untried.filter((other) => other !== tried)
    const rest = ruleOut(wrong & tried.fitting, untried, most - 1)
    if (rest) return [tried.row, ...rest]
  }
  return undefined
}

/** The fewest clues that force all of `facts`, if the clues do, and at most `most` are needed. */
export function fewestRows(
  evidence: Evidence,
  facts: readonly Fact[],
  most = Infinity,
): number[] | undefined {
  const wrong = everySecret(evidence) ^ agreeing(evidence, facts)
  if ((wrong & fittingRows(evidence)) !== 0n) return undefined
  const rows = evidence.clues.map((clue, index) => ({ row: index + 1, fitting: fittingClue(evidence, clue) }))
  for (let size = 0; size <= most; size++) {
    const found = ruleOut(wrong, rows, size)
    if (found) return sortedRows(found)
  }
  return undefined
}

/** Whatever is forced is true of any one candidate, so only its facts need a test. */
export function factsAbout(evidence: Evidence, secret: string): TileFact[] {
  const tiles = spell(secret)
  const presence = shapeOf(evidence).alphabet.map((tile) => (tiles.includes(tile) ? isIn(tile) : isOut(tile)))
  return [...presence, ...tiles.map((tile, index) => isAt(tile, index + 1))]
}

/** Each tile that the clues force in, out or at a place. Of a large alphabet, thousands may be out. */
export function factsOf(evidence: Evidence, kinds: TileFact['is'][] = ['in', 'out', 'at']): ForcedFact[] {
  const [candidate] = membersOf(evidence, fittingRows(evidence))
  if (candidate === undefined) return []
  return factsAbout(evidence, candidate).flatMap((fact) => {
    const because = kinds.includes(fact.is) && fewestRows(evidence, [fact])
    return because ? [{ ...fact, because }] : []
  })
}

const MOST_EXAMPLES = 6

/** The only secret that fits is not shown: that would be the answer, and no longer a reason. */
function allFit(evidence: Evidence, { because, ...fact }: ForcedFact): Reason {
  const fitting = membersOf(evidence, fittingRows(evidence, because))
  const examples = evidence.unvetted || fitting.length === 1 ? [] : fitting.slice(0, MOST_EXAMPLES)
  const { kind } = clueFor(evidence.rules, fitting[0], fitting[0]).feedback
  const argument = { code: 'allFit', count: fitting.length, examples, kind } as const
  return { facts: [fact], argument, given: [], rows: because }
}

/** A forced fact that is new, shown by the secrets that fit its rows. */
export function forcedObservation(
  evidence: Evidence,
  notes: Notes,
  kinds: TileFact['is'][],
): Reason | undefined {
  const fresh = factsOf(evidence, kinds).filter((fact) => !notes.knows(fact))
  const fact = cheapest(
    fresh.filter(({ because }) => because.length > 0),
    (fact) => [Number(fact.is === 'out'), fact.because.length, -rankOf([fact])],
  )
  return fact && allFit(evidence, fact)
}

/** How many of the words have each tile, and each tile at each place, by the fact's key. */
function countFacts(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const tiles of words.map(spell))
    for (const fact of [...[...new Set(tiles)].map(isIn), ...tiles.map((tile, at) => isAt(tile, at + 1))])
      counts.set(factKey(fact), (counts.get(factKey(fact)) ?? 0) + 1)
  return counts
}

/** Each tile, and each tile at each place, that some of the candidates have and others lack. */
export function openQuestions(evidence: Evidence): Reason[] {
  const [{ alphabet, places }, candidates] = [shapeOf(evidence), membersOf(evidence, fittingRows(evidence))]
  const counts = countFacts(candidates)
  const [count, rows] = [candidates.length, evidence.clues.map((_, index) => index + 1)]
  const asked = [
    ...alphabet.map(isIn),
    ...alphabet.flatMap((tile) => places.map((place) => isAt(tile, place))),
  ]
  return asked.flatMap((fact) => {
    const having = counts.get(factKey(fact)) ?? 0
    const argument = {
      code: 'tryTile',
      tile: fact.tile,
      ...('place' in fact && { place: fact.place }),
      having,
      count,
    } as const
    return having > 0 && having < count ? [{ facts: [], argument, given: [], rows }] : []
  })
}
