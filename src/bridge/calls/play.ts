import * as v from 'valibot'
import type { Clue, Mark } from '../../domain/clues/marks'
import type { Day } from '../../domain/days'
import type { Rules } from '../../domain/games'
import type { Definition, Variant } from '../../domain/games/contract'
import type { WrongAnswer } from '../../domain/play/computer-duel'
import type { DuelTurn, Rival } from '../../domain/play/duel'
import type { Notes } from '../../domain/play/half'
import type { Mode, Outcome } from '../../domain/play/modes'
import { MOST_GUESSES } from '../../domain/play/play'
import { LONGEST } from '../limits'
import * as is from '../schemas'
import { gives } from './call'

/** One side's board. */
export interface HalfView {
  clues: Clue[]
  /** For each board. */
  keyMarks: Record<string, Mark>[]
  notes?: Notes
  /** Rows that are played but don't count yet: the computer's unanswered guess, or the player's queued ones. */
  waiting: { guess: string; feedback?: Clue['feedback'] }[]
}

export interface DuelView {
  rival: Rival
  half: HalfView
  turn: DuelTurn
  rivalBegins: boolean
  playersName?: string
  /** What the rival is looking for: the number typed in for the computer, or a person's word once the duel is over. */
  secret?: string
  corrected: boolean
  /** The side that began has found its secret, so the other has one guess to draw. */
  lastChance: boolean
  /** The player has found the computer's number, and has only answers left to give. */
  found: boolean
  /** The player's number was only in their head and wasn't found, so a slip in the answers could have gone unseen. */
  unchecked: boolean
  /** Between two people, this duel and the rematches before it. */
  score?: Record<Outcome, number>
}

export interface Ending {
  outcome: Outcome
  /** Whether either side gave up. */
  gaveUp: boolean
  solved: boolean
  secret: string
  code?: string
  definition?: Definition
  leftOut: boolean
}

/** A play as a screen may see it. Only a finished one holds its secret. */
export interface PlayView extends HalfView {
  id: string
  rules: Rules
  series: string
  mode: Mode
  day?: Day
  length: number
  limit: number | null
  variant: Variant<Rules>
  keys: string[][]
  /** False if its list isn't here, so that any letters are accepted and there is no coach. */
  hasStock: boolean
  /** An own list's language. */
  language?: string
  helped: boolean
  duel?: DuelView
  ending?: Ending
}

/** How a day's puzzle stands, if it was begun. */
export interface DayState {
  outcome: Outcome | null
  turns: number
}

const board = gives<PlayView>({ playing: true })
const [id, typed, rules] = [is.Id, is.text(LONGEST.typed), is.Rules]
const MOVE = { writes: true, tells: 'others' } as const

export const OPENING_CALLS = {
  openLatest: board({ game: is.Game }),
  openDaily: board({ rules, day: v.optional(is.Day) }),
  openPractice: board({ rules }),
  openPlay: board({ id }),
  unfinished: gives<PlayView[]>()({ game: is.Game, mode: is.Mode }),
  archive: gives<Record<Day, DayState>>()({ rules, from: is.Day, to: is.Day }),
  makeCode: gives<string>()({ rules, secret: typed }),
  openCode: board({ text: is.text(LONGEST.message) }, { writes: true }),
}

export const MOVE_CALLS = {
  /** `typedAtMs` is when the first tile was typed. */
  guess: board({ id, text: typed, typedAtMs: v.optional(is.integer(0, 8e15)) }, MOVE),
  giveUp: board({ id }, MOVE),
  setStrictness: board({ id, strictness: is.Strictness }, MOVE),
  saveNotes: board({ id, side: v.picklist(['player', 'rival']), notes: is.Notes }, MOVE),
  leaveOut: board({ id, leftOut: v.boolean() }, MOVE),
}

/** `secret` is what this person hides. */
const Person = v.object({ name: is.PersonsName, secret: typed })

export const DUEL_CALLS = {
  duelComputer: board({ rules, level: is.DuelLevel, secret: v.optional(typed) }, { writes: true }),
  checkSecret: gives<void>()({ rules, secret: typed }),
  duelPerson: board({ rules, player: Person, rival: Person, rematchOf: v.optional(id) }, MOVE),
  computersTurn: board({ id }, { slow: true, tells: 'others' }),
  answerComputer: board({ id, turn: is.integer(0, MOST_GUESSES), answer: is.Count }, MOVE),
  wrongAnswers: gives<WrongAnswer[]>()({
    id,
    secret: typed,
    answers: v.pipe(v.array(is.Count), v.maxLength(MOST_GUESSES)),
  }),
}
