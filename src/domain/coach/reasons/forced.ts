import { spell } from '../../clues/spelling'
import { clueFor } from '../../games'
import { cheapest, rankOf } from './paper'
import { isAt, isIn, isOut, sortedRows, type Evidence, type Fact, type Reason, type TileFact } from './reason'
import type { Notes } from './rows'
import {
  agreeing,
  everySecret,
  fittingClue,
  fittingRows,
  membersOf,
  shapeOf,
  sizeOf,
  type Subset,
} from './secrets'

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

/** Each tile that the clues force in, out or at a place. */
export function factsOf(evidence: Evidence): ForcedFact[] {
  const [candidate] = membersOf(evidence, fittingRows(evidence))
  if (candidate === undefined) return []
  return factsAbout(evidence, candidate).flatMap((fact) => {
    const because = fewestRows(evidence, [fact])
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
  const fresh = factsOf(evidence).filter((fact) => kinds.includes(fact.is) && !notes.knows(fact))
  const fact = cheapest(
    fresh.filter(({ because }) => because.length > 0),
    (fact) => [Number(fact.is === 'out'), fact.because.length, -rankOf([fact])],
  )
  return fact && allFit(evidence, fact)
}

/** Each tile, and each tile at each place, that some of the candidates have and others lack. */
export function openQuestions(evidence: Evidence): Reason[] {
  const [{ alphabet, places }, candidates] = [shapeOf(evidence), fittingRows(evidence)]
  const [count, rows] = [sizeOf(candidates), evidence.clues.map((_, index) => index + 1)]
  const asked = [
    ...alphabet.map(isIn),
    ...alphabet.flatMap((tile) => places.map((place) => isAt(tile, place))),
  ]
  return asked.flatMap((fact) => {
    const having = sizeOf(candidates & agreeing(evidence, [fact]))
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
