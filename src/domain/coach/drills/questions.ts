import { countOf, keyOf, spell } from '../../clues/spelling'
import { gameOf } from '../../games'
import { habitIn } from '../habits'
import { wordsOf } from '../position/candidates'
import { joined, sampleOf, select } from '../position/pool'
import { situationOf, vettedIn } from '../position/situation'
import { onPaper } from '../reasons'
import { distinctFacts, factKey, holds, type Fact, type TileFact } from '../reasons/reason'
import { factsAbout } from '../reasons/forced'
import { shownBy } from '../reasons/rows'
import { judge } from '../review/judgement'
import { isFindable } from '../review/par'
import { bySplit } from '../search/by-split'
import type { Habit, Pool } from '../types'
import { cluesOf, evidenceOf, positionOf, turnsLeft, type Drill, type Played } from './drill'
import { fittingWords } from './fitting'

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
const MOST_PROBED = 6
/** A probe must have so many good answers among the best few of so many everyday words. */
const ANSWERS = { fewest: 3, judged: 8, ranked: 3500 }
/** A drill on splitting has so many candidates, of which the worst few are tried for the habit. */
const TO_SPLIT = { fewest: 4, most: 60, tried: 2 }

const isMarked = ({ rules }: Played): boolean => gameOf(rules).feedback === 'marks'
const shownIn = (played: Played): Fact[] =>
  distinctFacts(shownBy(cluesOf(played)).flatMap(({ facts }) => facts))

/** The candidates, if they are familiar and the secret is one of them. */
export function fairCandidates(played: Played, pool: Pool): string[] {
  const words = fittingWords(played, pool)
  return words.map(keyOf).includes(keyOf(played.secret)) ? words : []
}

/** The same, if they are few enough to list. */
export function listedCandidates(played: Played, pool: Pool): string[] {
  const candidates = fairCandidates(played, pool)
  return candidates.length <= MOST_LISTED ? candidates : []
}

/** The most that the rows force about each tile: its place if they do, or else whether it is in. A tile with two places has no one answer. */
export function forcedAbout(played: Played, pool: Pool): TileFact[] {
  const candidates = fittingWords(played, pool).map(spell)
  const facts = factsAbout(evidenceOf(played, pool), played.secret)
  // Most tiles of a large alphabet are in no candidate, so each is looked up and not searched for.
  const used = new Set(candidates.flat())
  const isForced = (fact: TileFact): boolean =>
    fact.is === 'out' ? !used.has(fact.tile) : candidates.every((tiles) => holds(fact, tiles))
  const forced = candidates.length > 0 ? facts.filter(isForced) : []
  const placed = forced.flatMap(({ is, tile }) => (is === 'at' ? [tile] : []))
  const single = forced.filter(({ tile }) => countOf(placed, tile) < 2)
  return [...new Map(single.map((fact) => [fact.tile, fact])).values()]
}

/** Two candidates that have no place for the tile in common, if there are such. */
export function eitherPlace(played: Played, pool: Pool, tile: string): string[] | undefined {
  const [first, ...others] = fittingWords(played, pool)
  const places = spell(first).flatMap((own, place) => (own === tile ? [place] : []))
  const other = others.find((other) => places.every((place) => spell(other)[place] !== tile))
  return other === undefined ? undefined : [first, other]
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
  const asked = forcedAbout(played, pool)
    .filter((fact) => isWorthAsking(fact, played, shown))
    .filter(({ is, tile }) => is !== 'in' || eitherPlace(played, pool, tile))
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

/** Whether several everyday words are good here, so that the drill doesn't hang on one to be memorised. */
export function hasSeveralAnswers(played: Played, pool: Pool): boolean {
  const position = positionOf(played, pool)
  const situation = situationOf(position)
  const words = joined(situation.candidates, sampleOf(situation.probes, ANSWERS.ranked))
  const ranked = bySplit(
    situation,
    select(words, (id) => isFindable(situation, id)),
  )
  let good = 0
  for (const guess of wordsOf(situation, ranked.subarray(0, ANSWERS.judged)))
    if (!judge(position, guess).better && ++good === ANSWERS.fewest) return true
  return false
}

/** The candidates, from the one that splits the others worst. */
function worstFirst(played: Played, pool: Pool): string[] {
  const situation = situationOf(positionOf(played, pool))
  return wordsOf(situation, bySplit(situation, vettedIn(situation))).reverse()
}

function probeIf(isTempting: boolean, played: Played, pool: Pool, effort: number): Question[] {
  return isTempting && hasSeveralAnswers(played, pool)
    ? [{ drill: { ...played, kind: 'probe' }, effort }]
    : []
}

/** A few are left, with marks more alike than there are turns, and a guess that comes to mind is a slip. */
export function probeQuestions(played: Played, pool: Pool): Question[] {
  const [candidates, turns] = [listedCandidates(played, pool), turnsLeft(played) ?? Infinity]
  const isTrap = isMarked(played)
    ? candidates.length > turns && areAlike(candidates)
    : candidates.length <= MOST_PROBED
  if (candidates.length < 3 || turns < 2 || !isTrap) return []
  const tempting = isMarked(played) ? candidates[0] : worstFirst(played, pool)[0]
  const { better, bestRisk } = judge(positionOf(played, pool), tempting)
  return probeIf(better !== undefined && bestRisk === 0, played, pool, candidates.length)
}

/** A position in which playing some candidate would be a slip of this very habit. */
export function splitQuestions(habit: Habit, played: Played, pool: Pool): Question[] {
  const [position, { length: before }] = [positionOf(played, pool), fairCandidates(played, pool)]
  if (before < TO_SPLIT.fewest || before > TO_SPLIT.most || turnsLeft(played) === 1) return []
  const showsHabit = (guess: string): boolean => {
    const turn = { ...judge(position, guess), before }
    return (
      turn.better !== undefined &&
      habitIn({ ...position, clues: cluesOf(played), guess, better: turn.better.guess, turn }) === habit
    )
  }
  return probeIf(worstFirst(played, pool).slice(0, TO_SPLIT.tried).some(showsHabit), played, pool, before)
}
