import * as v from 'valibot'
import type { Day } from '../../domain/days'
import type { GameName } from '../../domain/games'
import { LONGEST, MOST_JUDGED } from '../limits'
import * as is from '../schemas'
import type { Notices } from './backup'
import { gives, nothing } from './call'
import type { ListView } from './lists'
import { StatsChoices } from './stats'

const MOST_DRAFTS = 100
const Draft = v.object({
  board: is.text(300),
  tiles: v.pipe(v.array(is.text(20)), v.maxLength(10)),
  cursor: is.integer(0, 10),
  typedAtMs: is.integer(0, 8e15),
})

/** A game that isn't in the history, as far as it has been entered. */
const OtherGame = v.object({
  rules: is.Rules,
  secret: v.optional(is.Word),
  /** What each guess got, where only that is known. */
  colours: v.optional(v.pipe(v.array(is.Marks), v.maxLength(MOST_JUDGED))),
  day: v.optional(is.Day),
  clues: v.optional(is.Clues),
})
export type OtherGame = v.InferOutput<typeof OtherGame>

const Names = v.pipe(v.array(is.text(100)), v.maxLength(100))

/** What the page keeps across a restart. None of it goes into a backup. */
export const PageMemory = v.partial(
  v.object({
    /** The game that was last on the screen. */
    game: is.Game,
    /** Boards that were shown and have no guess yet. */
    boards: v.pipe(
      v.array(v.object({ rules: is.Rules, mode: is.Mode, day: v.optional(is.Day) })),
      v.maxLength(20),
    ),
    drafts: v.pipe(v.array(Draft), v.maxLength(MOST_DRAFTS)),
    scratches: v.pipe(v.array(v.omit(Draft, ['typedAtMs'])), v.maxLength(MOST_DRAFTS)),
    /** The day of the latest start. */
    startedOn: is.Day,
    stats: StatsChoices,
    elsewhere: v.nullable(OtherGame),
    sharesSkill: v.boolean(),
    duelNames: v.tuple([is.PersonsName, is.PersonsName]),
    /** Whether the latest duel that was set up is between two people. */
    duelsPerson: v.boolean(),
    /** The cards beside a board that were left open. */
    opened: Names,
    /** The instructions that have been used, and are shown no more. */
    learnt: Names,
  }),
)
export type PageMemory = v.InferOutput<typeof PageMemory>

type KeptRow = NonNullable<PageMemory['scratches']>[number]

/** The newer rows, and the older ones of other boards. A page sends only its changes, so tabs don't wipe each other's. */
export function rowsAfter<Row extends KeptRow>(older: Row[] = [], newer: Row[] = []): Row[] {
  const others = older.filter(({ board }) => !newer.some((row) => row.board === board))
  return [...newer, ...others].slice(0, MOST_DRAFTS)
}

/** A blank row takes its board's away. */
export function memoryAfter(older: PageMemory, changes: PageMemory): PageMemory {
  const isTyped = ({ tiles }: KeptRow): boolean => tiles.some(Boolean)
  const drafts = rowsAfter(older.drafts, changes.drafts).filter(isTyped)
  const scratches = rowsAfter(older.scratches, changes.scratches).filter(isTyped)
  return { ...older, ...changes, drafts, scratches }
}

export interface Welcome {
  memory: PageMemory
  settings: is.Settings
  lists: ListView[]
  /** The game of the latest move. */
  game: GameName
  /** The games with no move made and no rules chosen. */
  untried: GameName[]
  /** The games that the player has won at least once. */
  won: GameName[]
  desktop: boolean
  version: string
}

export interface Tick {
  today: Day
  nowMs: number
  notices: Notices
}

export const APP_CALLS = {
  welcome: gives<Welcome>()({}),
  /** A page gives its time zone when it starts and when that changes. From then on it is told of each new day. */
  tick: gives<Tick>()({ minutesEastOfUtc: is.integer(-16 * 60, 16 * 60) }),
  saveSettings: gives<is.Settings>()(
    { changes: v.strictObject(v.partial(is.Settings).entries), byApp: v.optional(v.literal(true)) },
    { tells: 'others' },
  ),
  remember: nothing({ changes: PageMemory }, { writes: true }),
  reveal: nothing({ what: v.picklist(['log', 'folder']) }, { storeless: true }),
  logError: nothing({ message: is.text(LONGEST.message) }, { storeless: true }),
  quit: nothing({}, { storeless: true }),
}
