import type { Day } from '../../days'
import type { Rules } from '../../games'
import type { Chance } from '../../play/selector'
import { isAsBadAs, slipsOf, type DatedPlay, type Slip } from '../habits'
import type { Habit, Pool } from '../types'
import { dueAttempts, type Attempt } from './attempts'
import { DRILL_KINDS, DRILLS_A_GAME, turnsLeft, type Drill, type DrillKind, type Played } from './drill'
import { afresh, generate, type Subject } from './generate'
import { deduceQuestions, fairCandidates, listedCandidates } from './questions'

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

const PRACTICE: Record<Habit, DrillKind[]> = {
  weakOpening: ['probe'],
  missedFinish: ['finish'],
  reusedAbsent: ['finish'],
  samePlace: ['deduce', 'finish'],
  doubledTiles: ['probe'],
  guessedTooSoon: ['probe'],
  ruledOutGuess: ['deduce', 'finish'],
  weakSplit: ['probe'],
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

/** The question that the player faced, or with many candidates left, something that they could have worked out. */
function drillAt(played: Played, pool: Pool): Drill | undefined {
  const { length } = fairCandidates(played, pool)
  if (length <= 1) return length === 1 ? { ...played, kind: 'finish' } : undefined
  const deduce =
    listedCandidates(played, pool).length > 0 ? undefined : deduceQuestions(played, pool)[0]?.drill
  return deduce ?? (turnsLeft(played) === 1 ? undefined : { ...played, kind: 'probe' })
}

const cardOf = ({ id }: DatedPlay, { index }: Slip): string => `${id} ${index}`

function assignmentAt(play: DatedPlay, slip: Slip, { subjectFor, chance }: Material): Assignment | undefined {
  const { rules, secret, guesses, day } = play
  const subject = slip.index > 0 && slip.index <= MOST_ROWS ? subjectFor(rules) : undefined
  const seen = subject && drillAt({ rules, secret, guesses: guesses.slice(0, slip.index) }, subject.pool)
  const drill = subject && seen && afresh(seen, subject, chance)
  return drill && { drill, origin: 'mistake', card: cardOf(play, slip), day }
}

/** One from each play, since its positions are much alike, and none from a play that has been drilled. */
function* mistakes(material: Material, isWanted: (slip: Slip) => boolean): Generator<Assignment> {
  const drilled = new Set(material.attempts.map(({ card }) => card))
  for (const play of material.plays) {
    const slips = slipsOf(play)
    if (slips.some((slip) => drilled.has(cardOf(play, slip)))) continue
    yield* slips
      .filter(isWanted)
      .flatMap((slip) => assignmentAt(play, slip, material) ?? [])
      .slice(0, 1)
  }
}

function levelOf(kind: DrillKind, { attempts }: Material): number {
  const ofKind = attempts.filter((attempt) => attempt.kind === kind)
  const lead = ofKind.reduce((sum, { right }) => sum + (right ? 1 : -1), 0)
  return Math.max(0, Math.min(1, lead / MASTERY))
}

/** Goes through `kinds` a few times, since some rules have no drill of some kind. */
function* generated(material: Material, kinds: readonly DrillKind[]): Generator<Assignment> {
  const subjects = material.usual.flatMap((rules) => material.subjectFor(rules) ?? [])
  const rounds = [...kinds, ...kinds, ...kinds, ...DRILL_KINDS]
  for (const [turn, kind] of subjects.length > 0 ? rounds.entries() : []) {
    const drill = generate(kind, levelOf(kind, material), subjects[turn % subjects.length], material.chance)
    if (drill) yield { drill, origin: 'generated' }
  }
}

function filled(chosen: readonly Assignment[], more: Iterator<Assignment>): Assignment[] {
  const next = chosen.length < DRILLS_A_GAME ? more.next() : undefined
  return next && !next.done ? filled([...chosen, next.value], more) : [...chosen]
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

/** Missed drills that are due, then the player's own mistakes, then new drills of the kinds that those lack. */
export function dailyDrills(material: Material): Assignment[] {
  const serious = mistakes(material, ({ verdict }) => isAsBadAs(verdict, 'mistake'))
  const own = filled(filled([], missed(material)), withOneWideProbe(serious, material))
  return filled(
    own,
    generated(
      material,
      DRILL_KINDS.filter((kind) => !own.some(({ drill }) => drill.kind === kind)),
    ),
  )
}

/** More drills: against one habit, beginning with the guesses that show it, or else new ones of every kind. */
export function extraDrills(material: Material, habit?: Habit): Assignment[] {
  const own = habit
    ? filled(
        [],
        mistakes(material, (slip) => slip.habit === habit),
      )
    : []
  return filled(own, generated(material, habit ? PRACTICE[habit] : DRILL_KINDS))
}

export function easiestFirst(assignments: readonly Assignment[]): Assignment[] {
  const rank = ({ drill }: Assignment): number => DRILL_KINDS.indexOf(drill.kind)
  return [...assignments].sort((a, b) => rank(a) - rank(b))
}
