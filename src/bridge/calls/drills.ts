import * as v from 'valibot'
import type { Clue, Feedback, Mark } from '../../domain/clues/marks'
import type { Marking } from '../../domain/coach/drills/marking'
import type { DrillKind } from '../../domain/coach/drills/drill'
import type { Guidance } from '../../domain/coach/drills/first-lesson'
import type { Assignment } from '../../domain/coach/drills/set'
import { HABITS } from '../../domain/coach/types'
import type { Day } from '../../domain/days'
import type { Rules } from '../../domain/games'
import { LONGEST } from '../limits'
import * as is from '../schemas'
import { gives } from './call'

export type DrillProblem = { code: 'noSuchDrill' | 'noLesson' }

/** Rows to look at, and the keys to add one with. */
export interface RowsView {
  rules: Rules
  feedback: Feedback['kind']
  clues: Clue[]
  length: number
  keys: string[][]
  keyMarks: Record<string, Mark>
  language?: string
}

/** It holds no solution. */
export interface DrillView extends RowsView, Pick<Assignment, 'origin' | 'day'> {
  id: string
  kind: DrillKind
  tile?: string
  /** Whether a position that the player has seen comes back with other tiles. */
  relabelled: boolean
  /** The answers that a `deduce` drill offers. */
  choices: string[]
  /** What a `probe` has to tell apart, unless they are too many to list. */
  candidates: string[]
  remaining: number
  turnsLeft: number | null
  /** Missing until it is answered. */
  right?: boolean
}

export interface MarkingView extends Marking {
  answer: string | null
  /** When a drill that was ever missed comes back. */
  due?: Day
}

export interface DrillRecord {
  tried: number
  right: number
  /** Once missed, and so coming back. */
  returning: number
}

export interface LessonView extends RowsView {
  secret: string
  guidance: Guidance
  /** Why the latest guess could not have been the secret, where only one was left. */
  broken?: Marking['broken']
}

/** Word drills also come in the language of the screens. */
const language = is.text(20)
const SLOW = { slow: true } as const

export const DRILL_CALLS = {
  /** Makes nothing, and starts no thread. `total` is the usual size until today's set is made. */
  drillsToday: gives<{ done: number; total: number }>()({}),
  dailyDrills: gives<DrillView[]>()({ language }, SLOW),
  extraDrills: gives<DrillView[]>()(
    {
      language,
      game: is.Game,
      rules: v.optional(is.Rules),
      habit: v.optional(v.picklist(HABITS)),
      filter: v.optional(is.Filter),
    },
    SLOW,
  ),
  /** Only the first answer counts: a later one gets the same marking. */
  answerDrill: gives<MarkingView>()(
    { id: is.Id, answer: v.nullable(is.text(LONGEST.typed)) },
    { ...SLOW, tells: 'others' },
  ),
  drillRecord: gives<DrillRecord>()({}),
  /** Begins a guided game, or with its `secret`, goes on with it. Nothing is stored. */
  lesson: gives<LessonView>()(
    {
      rules: is.Rules,
      secret: v.optional(is.Word),
      guesses: v.pipe(v.array(is.text(LONGEST.typed)), v.maxLength(100)),
    },
    SLOW,
  ),
}
