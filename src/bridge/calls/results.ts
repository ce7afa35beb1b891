import * as v from 'valibot'
import type { Findings } from '../../domain/other-results/findings'
import type { ResultsRefusal } from '../../domain/other-results/refusal'
import type { SharedResult } from '../../domain/other-results/shared-result'
import { GUESS_LIMIT, MOST_PLAYED, SOURCES, type Source } from '../../domain/other-results/sources'
import type { Figures, Totals } from '../../domain/other-results/totals'
import type { DailyResults, Statistics } from '../../domain/stats/statistics'
import { LONGEST_PASTE, SAMPLE_BYTES } from '../results-limits'
import * as is from '../schemas'
import { gives, nothing } from './call'

export type ResultProblem = ResultsRefusal

/** Who shared results. `unlisted` counts those who shared the fewest, in a very large chat. */
export interface SharersView {
  people: { name: string; count: number }[]
  unlisted: number
}

export type ReadingView = ({ kind: 'results' } & SharersView) | { kind: 'totals'; figures: Figures }

/** `added` has the ids that an Undo removes. */
export type SavedResults = Findings & { added: string[] }

export interface SourceView {
  source: Source
  totals?: Totals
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
  played: Games,
  wins: v.pipe(v.array(Games), v.length(GUESS_LIMIT)),
  currentStreak: Games,
  maxStreak: Games,
})

const text = is.text(LONGEST_PASTE)
const name = is.text(1000)
const source = SourceSchema

export const RESULT_CALLS = {
  /** Null, with nothing saved, if the text needs `readPastedResults` and a question. */
  pasteResults: gives<SavedResults | null>()({ text }, { slow: true, tells: 'others' }),
  removeResults: nothing({ ids: v.array(is.Id) }, { writes: true, tells: 'all' }),

  opensResults: gives<boolean>()({ base64: is.text(2 * SAMPLE_BYTES) }, { storeless: true }),
  readResults: gives<ReadingView>()({}, { storeless: true }),
  readPastedResults: gives<ReadingView>()({ text }, { storeless: true }),
  previewResults: gives<Findings>()({ name }),
  saveResults: gives<SavedResults>()({ name }, { tells: 'all' }),
  /** Ends a reading, finished or not, and forgets the chat. */
  closeResults: nothing({}, { storeless: true }),

  saveTotals: nothing(
    { totals: TotalsSchema, winPercent: v.optional(v.number()) },
    { writes: true, tells: 'others' },
  ),
  otherGames: gives<SourceView[]>()({}),
  resultGrids: gives<SharedResult[]>()({ source, page: is.integer(0, MOST_PLAYED) }),
  removeSource: nothing({ source }, { writes: true, tells: 'all' }),
}
