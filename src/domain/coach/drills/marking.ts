import { groupsOf } from '../position/candidates'
import { situationOf } from '../position/situation'
import { deductionOf, onPaper, whyNot, type Reason } from '../reasons'
import type { TileFact } from '../reasons/reason'
import { judge } from '../review/judgement'
import { safestEveryday } from '../review/par'
import type { Pool, Position } from '../types'
import { evidenceOf, positionOf, type Drill } from './drill'
import { eitherPlace, forcedAbout, listedCandidates } from './questions'

/** How a guess sorts the candidates by the feedback that they would give it. */
export interface Split {
  guess: string
  /** The most candidates that it could leave. */
  worstCase: number
  /** Empty if the candidates are too many to list. */
  groups: string[][]
  /** What a slip adds beside a word that one could have found; 0 for any other guess. */
  extraGuesses: number
  risk: number
}

/** Whether an answer was right, and all that there is to say about it. */
export interface Marking {
  right: boolean
  /** In the form of an answer: a guess, or `in`, `out` or a place. */
  solution: string
  /** The clue that a wrong answer breaks. */
  broken?: Reason
  /** How one gets to the solution. */
  steps: Reason[]
  /** Two candidates with the tile in different places, where it is only known to be in. */
  eitherPlace?: string[]
  players?: Split
  coachs?: Split
}

function answerFor(fact: TileFact): string {
  return 'place' in fact ? String(fact.place) : fact.is
}

function markDeduce(drill: Drill, pool: Pool, answer: string | null): Marking {
  const fact = forcedAbout(drill, pool).find(({ tile }) => tile === drill.tile)
  if (!fact) return { right: false, solution: '', steps: [] }
  const [solution, steps] = [answerFor(fact), onPaper(evidenceOf(drill, pool), [fact])([fact])]
  const open = fact.is === 'in' && { eitherPlace: eitherPlace(drill, pool, fact.tile) }
  return { right: answer === solution, solution, steps, ...open }
}

/** Any accepted word that fits is right, familiar or not. */
function markFinish(drill: Drill, pool: Pool, answer: string | null): Marking {
  const evidence = evidenceOf(drill, pool)
  const broken = answer === null ? undefined : whyNot(evidence, answer)
  return { right: answer !== null && !broken, solution: drill.secret, broken, steps: deductionOf(evidence) }
}

function splitBy(position: Position, guess: string, isListed: boolean): Split {
  const [{ better, risk }, groups] = [judge(position, guess), groupsOf(position, guess)]
  return {
    guess,
    worstCase: groups[0].size,
    groups: isListed ? groups.map(({ vetted }) => vetted) : [],
    extraGuesses: better?.extraGuesses ?? 0,
    risk,
  }
}

function markProbe(drill: Drill, pool: Pool, answer: string | null): Marking {
  const position = positionOf(drill, pool)
  const isListed = listedCandidates(drill, pool).length > 0
  const [solution = drill.secret] = safestEveryday(situationOf(position))
  const right = answer !== null && !judge(position, answer).better
  const players = answer === null || answer === solution ? undefined : splitBy(position, answer, isListed)
  return { right, solution, steps: [], players, coachs: splitBy(position, solution, isListed) }
}

const MARKERS = { deduce: markDeduce, finish: markFinish, probe: markProbe }

/** `answer` is well formed, or `null` to be shown the solution. */
export function mark(drill: Drill, pool: Pool, answer: string | null): Marking {
  return MARKERS[drill.kind](drill, pool, answer)
}
