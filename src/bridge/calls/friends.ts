import * as v from 'valibot'
import { isMonth, type Day, type Month } from '../../domain/days'
import type { DayResult, TableSource } from '../../domain/friends/sources'
import type { Scores, Standing } from '../../domain/friends/standings'
import type { Skipped } from '../../domain/other-results/senders'
import type { Outcome } from '../../domain/play/modes'
import * as is from '../schemas'
import { gives, nothing } from './call'
import { PlayerName, type PlayerView } from './players'

export type FriendProblem =
  { code: 'friendGone' } | { code: 'friendTaken'; name: string } | { code: 'tooManyFriends'; limit: number }

/** Whose line it is. A friend who also plays at this computer, under the same name, has one line. */
export interface Person {
  me: boolean
  /** The player's own may be unknown, and another player may have none yet. */
  name?: string
  player?: PlayerView
}

export interface Friend {
  name: string
  /** What the chats call them. */
  chatNames: string[]
}

/** What keeping friends' results would do, or has done. */
export interface FriendFindings {
  /** Those who sent a sound result. */
  names: string[]
  fresh: number
  known: number
  /** Those of which another result is kept, and stays. */
  differing: number
  skipped: Skipped[]
  latest?: { source: string; day: Day }
}

export interface Rivalry {
  /** The player's record against this line. */
  against: Record<Outcome, number>
  /** The average after each day that was played. Only the lines of the chart have it. */
  race?: Record<Day, number>
}

type TableLine = Person & Standing & Rivalry

/** Over the dailies that the player has finished. */
export type CoachLine = Pick<Standing, 'played' | 'average'> & Rivalry & { scores: Scores }

export interface TableView {
  source: TableSource
  month: Month
  lines: TableLine[]
  /** The days of the month on which anybody played. */
  days: Day[]
  /** Every month with a result, the latest first. */
  months: Month[]
  /** The players who have joined, and whose history can't be read now. */
  unread: PlayerView[]
}

interface SourceOption extends TableSource {
  /** Whether anybody but the player has a result. */
  hasCompany: boolean
}

export interface DayView {
  /** Best first. Until the player has finished one of our dailies, the others have no `result`. `friend` is whom a kept one is kept for. */
  entries: (Person & { result?: DayResult; wins?: boolean; friend?: string })[]
}

export interface MonthWinners {
  month: Month
  winners: Person[]
  average: number
}

export interface FriendsToday {
  /** The player's place in this month's busiest table, or with nobody else, the daily that they play most. */
  place?: { source: TableSource; month: Month; rank: number | null; of: number; alone: boolean }
  /** The others' results for each of today's puzzles that the player has finished. */
  results: ({ source: TableSource } & DayView)[]
}

const source = is.text(40)
const month = v.pipe(v.string(), v.check(isMonth))
const name = is.text(1000)
const CHANGE = { writes: true, tells: 'others' } as const

export const FRIEND_CALLS = {
  /** The other games, and each of our dailies that anybody has played. The `usual` is the likeliest to be wanted. */
  tableSources: gives<{ sources: SourceOption[]; usual: string }>()({}),
  /** Without a month, the latest that has begun and has a result. */
  table: gives<TableView>()({ source, month: v.optional(month) }),
  tableDay: gives<DayView>()({ source, day: is.Day }),
  /** Of the few months before this one in which at least two played. */
  monthWinners: gives<MonthWinners[]>()({ source, before: month }),
  coachLine: gives<CoachLine | null>()({ source, month }, { slow: true }),
  /** The guesses that the coach needs for a finished play's secret. */
  coachScore: gives<number | null>()({ id: is.Id }, { slow: true }),
  friendsToday: gives<FriendsToday>()({}),

  friends: gives<Friend[]>()({}),
  renameFriend: nothing({ name, to: PlayerName }, CHANGE),
  joinFriends: nothing({ name, into: name }, CHANGE),
  /** Makes one of a friend's names a friend of its own again. */
  partFriend: nothing({ chatName: name }, CHANGE),
  removeFriend: nothing({ name }, CHANGE),
  /** Whether the other players at this computer have this one in their tables. */
  joinTables: nothing({ joins: v.boolean() }, { storeless: true, tells: 'others' }),
}
