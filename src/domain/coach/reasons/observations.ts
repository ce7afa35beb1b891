import { clueFor } from '../../games'
import { isAt, isIn } from './facts'
import { factsOf, type ForcedFact } from './forced'
import type { Notes } from './notes'
import { cheapest, rankOf } from './paper'
import type { Evidence, Reason, TileFact } from './reason'
import { agreeing, fittingRows, membersOf, shapeOf, sizeOf } from './secrets'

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
