import { countOf, keyOf, spell } from '../../clues/spelling'
import { gameOf } from '../../games'
import { isAsBadAs } from '../habits'
import { candidatesOf } from '../position/candidates'
import { onPaper } from '../reasons'
import { distinctFacts, factKey, holds, type Fact, type TileFact } from '../reasons/reason'
import { factsAbout } from '../reasons/forced'
import { shownBy } from '../reasons/rows'
import { judge } from '../review/judgement'
import type { Pool } from '../types'
import { cluesOf, evidenceOf, positionOf, turnsLeft, type Drill, type Played } from './drill'

/** A drill, and how hard it is beside others of its kind. */
export interface Question {
  drill: Drill
  effort: number
}

/** So many candidates can be taken in at a glance, and so many steps followed within a minute. */
const MOST_LISTED = 8
const MOST_STEPS = { deduce: 4, eachPlace: 2 }
/** A probe's candidates differ in so many places at the most, like BATCH, CATCH and WITCH. */
const MOST_DIFFERENT = 2
/** Counts are harder to foresee than marks. */
const MOST_PROBED = 5

const isMarked = ({ rules }: Played): boolean => gameOf(rules).feedback === 'marks'
const shownIn = (played: Played): Fact[] =>
  distinctFacts(shownBy(cluesOf(played)).flatMap(({ facts }) => facts))

/** The candidates, if they are familiar and the secret is one of them. */
export function fairCandidates(played: Played, pool: Pool): string[] {
  const { vetted } = candidatesOf(positionOf(played, pool))
  return vetted.map(keyOf).includes(keyOf(played.secret)) ? vetted : []
}

/** The same, if they are few enough to list. */
export function listedCandidates(played: Played, pool: Pool): string[] {
  return candidatesOf(positionOf(played, pool)).count <= MOST_LISTED ? fairCandidates(played, pool) : []
}

/** The most that the rows force about each tile: its place if they do, or else whether it is in. */
export function forcedAbout(played: Played, pool: Pool): TileFact[] {
  const candidates = candidatesOf(positionOf(played, pool)).vetted.map(spell)
  const facts = factsAbout(evidenceOf(played, pool), played.secret)
  // Most tiles of a large alphabet are in no candidate, so each is looked up and not searched for.
  const used = new Set(candidates.flat())
  const isForced = (fact: TileFact): boolean =>
    fact.is === 'out' ? !used.has(fact.tile) : candidates.every((tiles) => holds(fact, tiles))
  const forced = candidates.length > 0 ? facts.filter(isForced) : []
  return [...new Map(forced.map((fact) => [fact.tile, fact])).values()]
}

/** Marks show at a glance what is in or out, so there only the place of a single yellow tile is worth asking for. */
function isWorthAsking(fact: TileFact, played: Played, shown: readonly Fact[]): boolean {
  if (!isMarked(played)) return !shown.map(factKey).includes(factKey(fact))
  return (
    fact.is === 'at' &&
    countOf(spell(played.secret), fact.tile) === 1 &&
    !shown.some((other) => other.is === 'at' && other.tile === fact.tile)
  )
}

export function deduceQuestions(played: Played, pool: Pool): Question[] {
  const shown = shownIn(played)
  const asked = forcedAbout(played, pool).filter((fact) => isWorthAsking(fact, played, shown))
  const stepsTo = onPaper(evidenceOf(played, pool), asked)
  return asked
    .map((fact): Question => ({
      drill: { ...played, kind: 'deduce', tile: fact.tile },
      effort: stepsTo([fact]).length,
    }))
    .filter(({ effort }) => effort > 0 && effort <= MOST_STEPS.deduce)
}

/** The effort is in the steps on paper, or with marks, in the places that aren't green. */
export function finishQuestions(played: Played, pool: Pool): Question[] {
  if (listedCandidates(played, pool).length !== 1) return []
  const places = factsAbout(evidenceOf(played, pool), played.secret).filter(({ is }) => is === 'at')
  const effort = isMarked(played)
    ? places.length - shownIn(played).filter(({ is }) => is === 'at').length
    : onPaper(evidenceOf(played, pool), places)(places).length
  return effort > 0 && effort <= MOST_STEPS.eachPlace * places.length
    ? [{ drill: { ...played, kind: 'finish' }, effort }]
    : []
}

function areAlike(candidates: readonly string[]): boolean {
  const [first, ...others] = candidates.map(spell)
  return first.filter((tile, place) => others.some((other) => other[place] !== tile)).length <= MOST_DIFFERENT
}

/** Several alike are left, with marks more than there are turns, and the guess that comes to mind is a poor one. */
export function probeQuestions(played: Played, pool: Pool): Question[] {
  const [candidates, turns] = [listedCandidates(played, pool), turnsLeft(played) ?? Infinity]
  if (candidates.length < 3 || turns < 2) return []
  if (
    isMarked(played) ? candidates.length <= turns || !areAlike(candidates) : candidates.length > MOST_PROBED
  )
    return []
  const { verdict, bestRisk } = judge(positionOf(played, pool), candidates[0])
  const isTrap = isAsBadAs(verdict, 'inaccuracy') && bestRisk === 0
  return isTrap ? [{ drill: { ...played, kind: 'probe' }, effort: candidates.length }] : []
}
