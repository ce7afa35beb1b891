import * as v from 'valibot'
import { ENCODINGS } from '../../domain/encodings'
import type { DayResult, TableSource } from '../../domain/friends/sources'
import type { Findings } from '../../domain/other-results/findings'
import type { Doubt } from '../../domain/other-results/senders'
import type { Share } from '../../domain/other-results/share-finder'
import type { SharedResult } from '../../domain/other-results/share-text'
import {
  MOST_PICKABLE,
  GUESS_LIMIT,
  HIGHEST_NUMBER,
  MOST_PLAYED,
  SOURCES,
  type Source,
} from '../../domain/other-results/sources'
import type { Mismatch, StoredTotals, Totals } from '../../domain/other-results/totals'
import type { DailyResults, Statistics } from '../../domain/stats/statistics'
import { LONGEST_PASTE, MOST_FRIENDS, SAMPLE_BYTES } from '../limits'
import * as is from '../schemas'
import { gives, nothing } from './call'
import type { FriendFindings } from './friends'

/** Why a file or a text gave no results or totals, or why they weren't saved. */
export type OtherResultsProblem =
  | { code: 'noResults' | 'zipUnreadable' | 'zipHasNoChat' | 'chatCutOff' | 'telegramHtml' }
  | { code: 'pasteTooLong' | 'readingGone' | 'nothingToUndo' }
  | { code: 'totalsUnreadable' | 'totalsDay' | 'totalsDayUnsaid' }
  | { code: 'chatTooLarge'; limitMb: number }
  | { code: 'chatSyntax'; line: number }
  | { code: 'totalsField'; field: string }
  | { code: 'totalsFewer'; played: number; kept: number }
  | ({ code: 'totalsMismatch' } & Mismatch)

/** Who shared results. */
export interface SharesView {
  /** `friend` is the name under which one is already a friend. */
  senders: { name: string; count: number; friend?: string }[]
  /** The senders beyond those, who shared the fewest, in a very large chat. */
  unlisted: number
  /** The results that have no sender's name. */
  unnamed: number
  doubt?: Doubt
  /** The results of a text that has our own dailies under no name, and so needs to be told whose it is. */
  pasted?: { source: TableSource; result: DayResult }[]
  /** The sender whom the player has said before that they are. */
  me?: string
}

export type ReadingView = (({ kind: 'shares' } & SharesView) | ({ kind: 'totals' } & StoredTotals)) & {
  /** A file's, if it is one that may have been guessed wrongly. */
  encoding?: string
}

export interface Undoable {
  id: string
  kind: 'import' | 'deletion'
}

/** It has `friends` only if any were to be kept. */
export type Found = Findings & { friends?: FriendFindings }

/** There is no `undo` if nothing was changed. */
export type SavedResults = Found & { undo?: Undoable }

export interface SourceView {
  source: Source
  totals?: Totals
  /** They aren't counted if they have fewer games than the results of their time. */
  countsTotals: boolean
  /** Its results, whether or not the totals include them. */
  count: number
  statistics: Statistics
  latest: number | 'lost' | null
  dailies: DailyResults
}

export const SourceSchema = v.picklist(SOURCES)
export const Games = is.integer(0, MOST_PLAYED)
export const TotalsSchema = v.object({
  source: SourceSchema,
  asOf: is.Day,
  endsInLoss: v.optional(v.boolean()),
  played: Games,
  wins: v.pipe(v.array(Games), v.length(GUESS_LIMIT)),
  currentStreak: Games,
  maxStreak: Games,
})

const text = is.text(LONGEST_PASTE)
const source = SourceSchema
const name = is.text(1000)
/** The senders whose results are kept too. */
const friends = v.optional(v.pipe(v.array(name), v.maxLength(MOST_FRIENDS)))
const claim = v.union([
  v.strictObject({ name }),
  v.strictObject({ friend: name }),
  v.strictObject({ picked: v.pipe(v.array(is.integer(0, MOST_PICKABLE)), v.maxLength(MOST_PICKABLE)) }),
])

export const OTHER_RESULTS_CALLS = {
  /** Null, with nothing saved, if the text needs `readPastedResults` and a question. */
  pasteResults: gives<SavedResults | null>()({ text }, { slow: true, tells: 'others' }),

  opensResults: gives<boolean>()({ base64: is.text(2 * SAMPLE_BYTES) }, { storeless: true }),
  readResults: gives<ReadingView>()({}, { slow: true }),
  readPastedResults: gives<ReadingView>()({ text }, { slow: true }),
  /** Reads the same file again. */
  rereadResults: gives<ReadingView>()(
    { encoding: v.picklist(Object.values(ENCODINGS).flat()) },
    { slow: true },
  ),
  pickableResults: gives<{ shares: Share[]; unlisted: number }>()({}, { storeless: true }),
  previewResults: gives<Found>()({ claim, friends }),
  /** `replace` has the ids of the kept results that give way to different ones. */
  saveResults: gives<SavedResults>()({ claim, friends, replace: v.array(is.Id) }, { tells: 'others' }),
  /** Ends a reading, finished or not, and forgets the chat. */
  closeResults: nothing({}, { storeless: true }),

  /** Totals with more games give way only if `replace` is set. */
  saveTotals: gives<Undoable | null>()(
    { totals: TotalsSchema, winPercent: v.optional(v.number()), replace: v.optional(v.boolean()) },
    { writes: true, tells: 'others' },
  ),
  otherGames: gives<SourceView[]>()({}),
  resultGrids: gives<SharedResult[]>()({ source, page: is.integer(0, MOST_PLAYED) }),
  removeResult: gives<Undoable | null>()(
    { source, number: is.integer(0, HIGHEST_NUMBER) },
    { writes: true, tells: 'others' },
  ),
  removeFriendResult: gives<Undoable | null>()(
    { name, source: is.Id, day: is.Day },
    { writes: true, tells: 'others' },
  ),
  removeSource: nothing({ source }, { writes: true, tells: 'others' }),

  undoableResults: gives<Undoable | null>()({}),
  undoResults: nothing({ id: is.Id }, { tells: 'others' }),
}
