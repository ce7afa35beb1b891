import { factKey, sortedRows, type Argument, type Evidence, type Fact, type Reason } from './reason'
import { fewestRows, forcedObservation, openQuestions } from './forced'
import { Notes, shownBy } from './rows'
import { cheapest, isSlight, paperArguments, rankOf } from './paper'
import { fittingRows, shapeOf } from './secrets'
import { clueFor } from '../../games'

/** An argument that leans on more facts than this is no longer short. */
const MOST_GIVEN = 5

/** What was told among the familiar words may not hold among the rare ones. */
function notesOf(evidence: Evidence, told: readonly Reason[]): Notes {
  const notes = new Notes(shapeOf(evidence))
  notes.add(shownBy(evidence.clues).flatMap(({ facts }) => facts))
  notes.add(told.flatMap(({ facts }) => facts).filter((fact) => fewestRows(evidence, [fact])))
  return notes
}

/** The row that shows a fact if there is one, since that is where a player would look. */
function rowsBehind(evidence: Evidence, fact: Fact, taken: readonly number[]): number[] {
  const showing = shownBy(evidence.clues).filter(({ facts }) =>
    facts.some((shown) => factKey(shown) === factKey(fact)),
  )
  const shown = showing.find(({ rows }) => taken.includes(rows[0])) ?? showing[0]
  return shown?.rows ?? fewestRows(evidence, [fact]) ?? []
}

/** Adds the rows behind what is given, and keeps the facts that fewer rows wouldn't force. */
function grounded(evidence: Evidence, reason: Reason): Reason {
  const add = (rows: number[], fact: Fact): number[] =>
    sortedRows([...rows, ...rowsBehind(evidence, fact, rows)])
  const rows = reason.given.reduce(add, reason.rows)
  const needsAll = (fact: Fact): boolean => rows.length > 0 && !fewestRows(evidence, [fact], rows.length - 1)
  return { ...reason, rows, facts: reason.facts.filter(needsAll) }
}

/** "Two of 4 to 9" is no news to someone who was told "one of 7, 8 and 9". */
function isLooser(fact: Fact, notes: Notes): boolean {
  return (
    fact.is === 'among' && notes.groups.some(({ tiles }) => tiles.every((tile) => fact.tiles.includes(tile)))
  )
}

function shortArguments(evidence: Evidence, notes: Notes): Reason[] {
  return paperArguments(notes, evidence.clues)
    .filter(({ given }) => given.length <= MOST_GIVEN)
    .filter(({ facts }) => !facts.some((fact) => isLooser(fact, notes)))
    .map((reason) => grounded(evidence, reason))
    .filter(({ facts }) => facts.length > 0)
}

function simplest(reasons: readonly Reason[]): Reason | undefined {
  return cheapest(reasons, ({ facts, given, rows }) => [
    Math.max(rankOf(facts), 2),
    given.length,
    rankOf(facts),
    ...facts.map((fact) => (fact.is === 'among' ? fact.tiles.length : 0)).slice(0, 1),
    rows.length,
  ])
}

function question(argument: Argument): string {
  return argument.code === 'tryTile' ? `${argument.tile} ${argument.place}` : argument.code
}

/** The tile that comes nearest to halving the candidates. Its place is asked about only after that. */
function tileToTry(evidence: Evidence, told: readonly Reason[]): Reason | undefined {
  const asked = new Set(told.map(({ argument }) => question(argument)))
  const fresh = openQuestions(evidence).filter(({ argument }) => !asked.has(question(argument)))
  return cheapest(fresh, ({ argument }) =>
    argument.code === 'tryTile'
      ? [Number('place' in argument), Math.abs(argument.count - 2 * argument.having)]
      : [],
  )
}

function openingsAreEqual(evidence: Evidence): boolean {
  const { rules, secrets } = evidence
  return clueFor(rules, secrets[0], secrets[0]).feedback.kind === 'count' && !shapeOf(evidence).repeats
}

function anyOpening(told: readonly Reason[]): Reason | undefined {
  return told.length > 0 ? undefined : { facts: [], argument: { code: 'anyOpening' }, given: [], rows: [] }
}

/** Something that follows from the clues, and that neither the board nor an earlier nudge has said. */
export function nudgeOf(evidence: Evidence, told: readonly Reason[]): Reason | undefined {
  if (fittingRows(evidence) === 0n) return undefined
  if (evidence.clues.length === 0 && openingsAreEqual(evidence)) return anyOpening(told)
  const notes = notesOf(evidence, told)
  const short = shortArguments(evidence, notes)
  return (
    simplest(short.filter((reason) => !isSlight(reason))) ??
    forcedObservation(evidence, notes, ['in', 'at']) ??
    simplest(short) ??
    tileToTry(evidence, told)
  )
}
