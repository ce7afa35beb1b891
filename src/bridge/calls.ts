import * as v from 'valibot'
import type { Review } from '../domain/coach/reports'
import type { Result } from '../domain/result'
import { WORD_LENGTHS } from '../domain/lists/word-list'
import { LIST_LIMIT_MB, LONGEST } from './limits'
import type { Problem } from './problems'
import * as is from './schemas'
import type * as View from './views'

type Call<Entries extends v.ObjectEntries, Reply> = v.StrictObjectSchema<Entries, undefined> & {
  reply?: () => Reply
}

/** A call is the schema of its argument, and the type of its reply. */
function gives<Reply>(): <Entries extends v.ObjectEntries>(entries: Entries) => Call<Entries, Reply> {
  return (entries) => v.strictObject(entries)
}

const board = gives<View.PlayView>()
const preview = gives<View.ListPreview>()
const nothing = gives<void>()
const id = is.Id
const typed = is.text(LONGEST.typed)

/** All that a screen can ask. The main process's checks and the renderer's types both follow from this table. */
export const CALLS = {
  welcome: gives<View.Welcome>()({}),
  tick: gives<View.Tick>()({ minutesEastOfUtc: is.integer(-16 * 60, 16 * 60) }),
  dismissRecovery: nothing({}),
  saveSettings: gives<is.Settings>()({ changes: v.strictObject(v.partial(is.Settings).entries) }),
  reveal: nothing({ what: v.picklist(['log', 'folder']) }),
  logError: nothing({ message: is.text(LONGEST.message) }),
  quit: nothing({}),

  openLatest: board({ game: is.Game }),
  openDaily: board({ rules: is.Rules, day: v.optional(is.Day) }),
  openPractice: board({ rules: is.Rules }),
  openPlay: board({ id }),
  findUnfinished: gives<View.PlayView | null>()({ game: is.Game, mode: v.picklist(['duel', 'challenge']) }),
  archive: gives<Record<string, View.DayState>>()({ rules: is.Rules, from: is.Day, to: is.Day }),
  makeCode: gives<string>()({ rules: is.Rules, secret: typed }),
  openCode: board({ text: is.text(LONGEST.message) }),
  startDuel: board({ rules: is.BaseballRules, level: is.DuelLevel, secret: v.optional(typed) }),

  guess: board({ id, text: typed }),
  giveUp: board({ id }),
  setStrictness: board({ id, strictness: is.Strictness }),
  saveNotes: board({ id, notes: is.Notes }),
  computersTurn: board({ id }),
  answerComputer: board({ id, answers: v.pipe(v.array(is.Count), v.maxLength(100)) }),

  hint: gives<View.HintView>()({ id, depth: v.picklist(['remaining', 'nudge', 'guess']) }),
  review: gives<Review>()({ id }),
  coachProgress: gives<number>()({}),
  cancelCoach: nothing({}),

  prepareStats: nothing({}),
  stats: gives<View.StatsView>()({ filter: is.Filter }),
  progress: gives<View.ProgressView | null>()({ filter: is.Filter }),
  history: gives<View.HistoryPage>()({ filter: is.Filter, search: typed, page: is.integer(0, 1e7) }),
  exportBackup: gives<{ path: string; plays: number }>()({ format: v.picklist(['json', 'csv']) }),
  importBackup: gives<View.ImportReport>()({}),
  reset: gives<{ backup: string }>()({}),

  pickList: preview({}),
  dropList: preview({
    fileName: is.text(300),
    base64: is.text(Math.ceil((LIST_LIMIT_MB * 2 ** 20) / 3) * 4),
  }),
  chooseLength: preview({ length: is.integer(WORD_LENGTHS.shortest, WORD_LENGTHS.longest) }),
  saveList: gives<View.ListView>()({ name: is.ListName, withBundled: v.boolean() }),
  deleteList: nothing({ id: is.ListId }),
}

export type CallName = keyof typeof CALLS
export type Input<Name extends CallName> = v.InferOutput<(typeof CALLS)[Name]>
export type Output<Name extends CallName> = ReturnType<NonNullable<(typeof CALLS)[Name]['reply']>>
export type Reply<Name extends CallName> = Result<Output<Name>, Problem>
