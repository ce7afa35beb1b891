import { notation } from '../../clues/marks'
import type { Day } from '../../days'
import { gameOf, type Rules } from '../../games'
import type { Chance } from '../../play/selector'
import { costOf, slipsOf, type DatedPlay, type Slip } from '../habits'
import type { Habit, Pool } from '../types'
import { dueAttempts, type Attempt } from './attempts'
import {
  cluesOf,
  DRILL_KINDS,
  DRILLS_A_GAME,
  turnsLeft,
  type Drill,
  type DrillKind,
  type Played,
} from './drill'
import { afresh, generate, QUESTIONS, type Asking, type Subject } from './generate'
import {
  deduceQuestions,
  fairCandidates,
  hasSeveralAnswers,
  listedCandidates,
  splitQuestions,
} from './questions'

/** A drill, and where it comes from. */
export interface Assignment {
  drill: Drill
  origin: 'missed' | 'mistake' | 'generated'
  /** Missing for a position that is new. */
  card?: string
  /** The day of the mistake. */
  day?: Day
}

/** What one game's drills are made from. */
export interface Material {
  today: Day
  attempts: readonly Attempt[]
  /** Finished ones, newest first. */
  plays: readonly DatedPlay[]
  /** New drills take turns among these rules. */
  usual: readonly Rules[]
  /** `undefined` if the rules' list is gone. */
  subjectFor(rules: Rules): Subject | undefined
  chance: Chance
}

/** More rows take more than a minute to read. */
const MOST_ROWS = 7
/** So many right answers raise a kind of drill from its easiest to its hardest. */
const MASTERY = 12
const ROUNDS = 5

/** What new drills ask. */
type Exercise = [DrillKind, Asking]

const plain = (kind: DrillKind): Exercise => [kind, QUESTIONS[kind]]
const splitting = (habit: Habit): Exercise => ['probe', (played, pool) => splitQuestions(habit, played, pool)]

/** An opening has only one position, and so no drill. */
const PRACTICE: Record<Habit, Exercise[]> = {
  weakOpening: [],
  missedFinish: [plain('finish')],
  reusedAbsent: [plain('finish')],
  samePlace: [plain('deduce'), plain('finish')],
  doubledTiles: [splitting('doubledTiles')],
  guessedTooSoon: [plain('probe')],
  ruledOutGuess: [plain('finish')],
  weakSplit: [splitting('weakSplit')],
}

function* missed({ attempts, today, subjectFor, chance }: Material): Generator<Assignment> {
  for (const { kind, rules, secret, guesses, tile, card } of dueAttempts(attempts, today)) {
    const subject = subjectFor(rules)
    const drill = subject && afresh({ kind, rules, secret, guesses, ...(tile && { tile }) }, subject, chance)
    if (drill && isSound(drill, subject.pool)) yield { drill, origin: 'missed', card }
  }
}

/** A list may have changed since the drill was made. */
function isSound(drill: Drill, pool: Pool): boolean {
  if (drill.kind === 'deduce')
    return deduceQuestions(drill, pool).some((found) => found.drill.tile === drill.tile)
  const { length } = fairCandidates(drill, pool)
  return drill.kind === 'finish' ? length === 1 : length > 1
}

/** The question that the player faced, if it has a fair answer. */
function faced(played: Played, pool: Pool): Drill | undefined {
  const { length } = fairCandidates(played, pool)
  if (length <= 1) return length === 1 ? { ...played, kind: 'finish' } : undefined
  // With two left either is right, and nothing else is.
  const isFair = turnsLeft(played) !== 1 && (length === 2 || hasSeveralAnswers(played, pool))
  return isFair ? { ...played, kind: 'probe' } : undefined
}

/** The same, or with many candidates left, something that the player could have worked out. */
function facedOrDeduced(played: Played, pool: Pool): Drill | undefined {
  const isWide = fairCandidates(played, pool).length > listedCandidates(played, pool).length
  return (isWide ? deduceQuestions(played, pool)[0]?.drill : undefined) ?? faced(played, pool)
}

const cardOf = ({ id }: DatedPlay, { index }: Slip): string => `${id} ${index}`

function assignmentAt(
  play: DatedPlay,
  slip: Slip,
  { subjectFor, chance }: Material,
  habit?: Habit,
): Assignment | undefined {
  const drillAt = habit ? faced : facedOrDeduced
  const { rules, secret, guesses, day } = play
  const subject = slip.index > 0 && slip.index <= MOST_ROWS ? subjectFor(rules) : undefined
  const seen = subject && drillAt({ rules, secret, guesses: guesses.slice(0, slip.index) }, subject.pool)
  const drill = subject && seen && afresh(seen, subject, chance)
  return drill && { drill, origin: 'mistake', card: cardOf(play, slip), day }
}

/** One from each play, since its positions are much alike, and none from a play that has been drilled. */
function* mistakes(material: Material, habit?: Habit): Generator<Assignment> {
  const drilled = new Set(material.attempts.map(({ card }) => card))
  for (const play of material.plays) {
    const slips = slipsOf(play)
    if (slips.some((slip) => drilled.has(cardOf(play, slip)))) continue
    const wanted = slips
      .filter((slip) => slip.habit === (habit ?? slip.habit))
      .sort((a, b) => costOf(b) - costOf(a))
    yield* wanted.flatMap((slip) => assignmentAt(play, slip, material, habit) ?? []).slice(0, 1)
  }
}

function levelOf(kind: DrillKind, { attempts }: Material): number {
  const ofKind = attempts.filter((attempt) => attempt.kind === kind)
  const lead = ofKind.reduce((sum, { right }) => sum + (right ? 1 : -1), 0)
  return Math.max(0, Math.min(1, lead / MASTERY))
}

/** Goes through the exercises a few times, since some rules have no drill of some kind. */
function* generated(material: Material, exercises: readonly Exercise[]): Generator<Assignment> {
  const subjects = material.usual.flatMap((rules) => material.subjectFor(rules) ?? [])
  const rounds = Array.from({ length: ROUNDS }, () => exercises).flat()
  for (const [turn, [kind, asking]] of subjects.length > 0 ? rounds.entries() : []) {
    const drill = generate(asking, levelOf(kind, material), subjects[turn % subjects.length], material.chance)
    if (drill) yield { drill, origin: 'generated' }
  }
}

/** Positions that differ only in their labels have the same feedback, and so the same key. */
function positionKey({ drill }: Assignment): string {
  const isRelabelled = gameOf(drill.rules).search.symmetric
  return cluesOf(drill)
    .map(({ guess, feedback }) => `${isRelabelled ? '' : guess}${notation(feedback)}`)
    .join()
}

/** Adds drills of other positions, up to `size`. */
function filled(
  chosen: readonly Assignment[],
  more: Iterator<Assignment>,
  size = DRILLS_A_GAME,
): Assignment[] {
  const next = chosen.length < size ? more.next() : undefined
  if (!next || next.done) return [...chosen]
  const isNew = chosen.every((other) => positionKey(other) !== positionKey(next.value))
  return filled(isNew ? [...chosen, next.value] : chosen, more, size)
}

/** A probe among more candidates than can be listed is the hardest drill there is, so one a day is enough. */
function* withOneWideProbe(
  assignments: Iterable<Assignment>,
  { subjectFor }: Material,
): Generator<Assignment> {
  let wideProbes = 0
  for (const assignment of assignments) {
    const [{ drill }, subject] = [assignment, subjectFor(assignment.drill.rules)]
    const isWide = drill.kind === 'probe' && subject && listedCandidates(drill, subject.pool).length === 0
    if (!isWide || ++wideProbes === 1) yield assignment
  }
}

/** The newest slip, missed drills that are due, further slips, and then new drills, of the kinds that those lack first. */
export function dailyDrills(material: Material): Assignment[] {
  const slips = withOneWideProbe(mistakes(material), material)
  const own = filled(filled(filled([], slips, 1), missed(material)), slips)
  const isHad = (kind: DrillKind): number => Number(own.some(({ drill }) => drill.kind === kind))
  return filled(own, generated(material, DRILL_KINDS.toSorted((a, b) => isHad(a) - isHad(b)).map(plain)))
}

/** More drills: against one habit, beginning with the guesses that show it, or else new ones of every kind. */
export function extraDrills(material: Material, habit?: Habit): Assignment[] {
  const own = habit ? filled([], mistakes(material, habit)) : []
  return filled(own, generated(material, habit ? PRACTICE[habit] : DRILL_KINDS.map(plain)))
}

export function easiestFirst(assignments: readonly Assignment[]): Assignment[] {
  const rank = ({ drill }: Assignment): number => DRILL_KINDS.indexOf(drill.kind)
  return [...assignments].sort((a, b) => rank(a) - rank(b))
}
