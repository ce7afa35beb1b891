import { spell } from '../../clues/spelling'
import { fits } from '../../games'
import { factKey, isAt, sortedRows, type Evidence, type Fact, type Reason } from './reason'
import { fewestRows, forcedObservation } from './forced'
import { countedRows, Notes, shownBy } from './rows'
import { cheapest, isSlight, paperArguments, rankOf } from './paper'
import { agreeing, fittingRows, membersOf, shapeOf } from './secrets'

/** So few secrets are quicker to try against the rows than to argue about. */
const MOST_TRIED = 4

interface Goal {
  evidence: Evidence
  secret: string
  /** The facts to arrive at. */
  wanted: Fact[]
}

/** Those of `facts` without which more secrets would be left. */
function essential(evidence: Evidence, facts: readonly Fact[]): Fact[] {
  const left = agreeing(evidence, facts)
  return facts.reduceRight<Fact[]>(
    (kept, fact) => {
      const others = kept.filter((other) => other !== fact)
      return agreeing(evidence, others) === left ? others : kept
    },
    [...facts],
  )
}

function elimination({ evidence, secret, wanted }: Goal, notes: Notes): Reason | undefined {
  const left = membersOf(evidence, agreeing(evidence, notes.facts))
  if (left.length > MOST_TRIED) return undefined
  const brokenRow = (other: string): number =>
    evidence.clues.findIndex((clue) => !fits(evidence.rules, other, [clue])) + 1
  const others = left
    .filter((other) => other !== secret)
    .map((other) => ({ secret: other, row: brokenRow(other) }))
  const plainFirst = notes.facts.sort((a, b) => rankOf([a]) - rankOf([b]))
  const [given, rows] = [essential(evidence, plainFirst), sortedRows(others.map(({ row }) => row))]
  return { facts: wanted, argument: { code: 'elimination', secret, others }, given, rows }
}

/** Marks say all that they have to say at a glance. The rest is knowing the words. */
function onlyFit({ evidence, secret, wanted }: Goal): Reason {
  const argument = { code: 'onlyFit', ...(!evidence.unvetted && { secret }) } as const
  return {
    facts: evidence.unvetted ? [] : wanted,
    argument,
    given: [],
    rows: fewestRows(evidence, wanted) ?? [],
  }
}

function paperStep({ evidence }: Pick<Goal, 'evidence'>, notes: Notes): Reason | undefined {
  const steps = paperArguments(notes, evidence.clues).filter(
    (step) => !isSlight(step) || step.facts[0].is === 'notAt',
  )
  return cheapest(steps, ({ facts, given }) => [given.length + rankOf(facts), rankOf(facts)])
}

/** Takes steps until `next` has none, or all that is wanted is known. */
function walk(
  goal: Omit<Goal, 'secret'>,
  next: (notes: Notes) => Reason | undefined,
  start: readonly Reason[],
): Reason[] {
  const [notes, steps] = [new Notes(shapeOf(goal.evidence)), [...start]]
  notes.add(start.flatMap(({ facts }) => facts))
  while (!goal.wanted.every((fact) => notes.knows(fact))) {
    const step = next(notes)
    if (!step) break
    notes.add(step.facts)
    steps.push(step)
  }
  return steps
}

/** Keeps the steps and facts that lead to `wanted`, each fact where it first came up. */
function leadingTo(wanted: readonly Fact[], steps: readonly Reason[]): Reason[] {
  const last = steps.at(-1)
  if (!last) return []
  const earlier = new Set(steps.slice(0, -1).flatMap(({ facts }) => facts.map(factKey)))
  const keys = new Set(wanted.map(factKey).filter((key) => !earlier.has(key)))
  const facts = last.facts.filter((fact) => keys.has(factKey(fact)))
  if (facts.length === 0) return leadingTo(wanted, steps.slice(0, -1))
  const stillWanted = last.argument.code === 'elimination' ? last.given : [...wanted, ...last.given]
  return [...leadingTo(stillWanted, steps.slice(0, -1)), { ...last, facts }]
}

type Tactic = (goal: Goal, notes: Notes) => Reason | undefined

const observation: Tactic = ({ evidence }, notes) => forcedObservation(evidence, notes, ['in', 'out', 'at'])

function argue(goal: Goal, tactics: readonly Tactic[]): Reason[] {
  const next = (notes: Notes): Reason | undefined =>
    tactics.reduce<Reason | undefined>((found, tactic) => found ?? tactic(goal, notes), undefined)
  const steps = leadingTo(goal.wanted, walk(goal, next, shownBy(goal.evidence.clues)))
  return steps.at(-1)?.argument.code === 'elimination' ? steps : [...steps, conclusion(goal)]
}

/** Argues to the end, or tries the last few secrets against the rows, whichever is shorter. */
function fromCounts(goal: Goal): Reason[] {
  const ways = [
    argue(goal, [paperStep, elimination, observation]),
    argue(goal, [elimination, paperStep, observation]),
  ]
  return ways[0].length <= ways[1].length + 1 ? ways[0] : ways[1]
}

function conclusion({ secret, wanted }: Goal): Reason {
  return { facts: wanted, argument: { code: 'elimination', secret, others: [] }, given: wanted, rows: [] }
}

function fromMarks(goal: Goal): Reason[] {
  const last = onlyFit(goal)
  const steps = walk(goal, (notes) => paperStep(goal, notes), shownBy(goal.evidence.clues))
  const relevant = steps.filter(
    ({ argument, rows }) => argument.code !== 'marked' || last.rows.includes(rows[0]),
  )
  return [
    ...leadingTo(
      relevant.flatMap(({ facts }) => facts),
      steps,
    ),
    last,
  ]
}

/** How one could have known the secret, step by step. Empty unless exactly one fits. */
export function deductionOf(evidence: Evidence): Reason[] {
  const [secret, another] = membersOf(evidence, fittingRows(evidence))
  if (secret === undefined || another !== undefined) return []
  const goal = { evidence, secret, wanted: spell(secret).map((tile, index) => isAt(tile, index + 1)) }
  return countedRows(evidence.clues).length > 0 ? fromCounts(goal) : fromMarks(goal)
}

/**
 * Argues on paper towards `wanted`, without a look at the secrets, and gives the steps that lead to any
 * of those facts: none if it didn't get there.
 */
export function onPaper(evidence: Evidence, wanted: Fact[]): (some: readonly Fact[]) => Reason[] {
  const steps = walk({ evidence, wanted }, (notes) => paperStep({ evidence }, notes), shownBy(evidence.clues))
  const reached = new Set(steps.flatMap(({ facts }) => facts.map(factKey)))
  return (some) => (some.every((fact) => reached.has(factKey(fact))) ? leadingTo(some, steps) : [])
}
