import * as v from 'valibot'
import { ENCODINGS } from '../../domain/encodings'
import type { BundledList } from '../../domain/lists/bundled'
import { NO_COLUMN, type ListReading, type ListRefusal } from '../../domain/lists/list-reading'
import { LONGEST_MEANING, type ListRow } from '../../domain/lists/own-list'
import { WORD_LENGTHS } from '../../domain/lists/word-list'
import { LanguageTag } from '../../domain/schemas'
import { LIST_LIMIT_MB, LONGEST, MEGABYTE } from '../limits'
import * as is from '../schemas'
import { gives, nothing } from './call'

export type ListProblem =
  | ListRefusal
  | { code: 'listIsBackup' }
  | { code: 'listNameTaken'; name: string }
  | { code: 'rowsSkipped'; count: number }

export interface ListView {
  id: string
  name: string
  length: number
  /** Zero once the list is deleted: its name stays, for its history. */
  size: number
  withBundled?: true
  language?: string
}

export interface ListPreview extends Omit<ListReading, 'words' | 'spellings' | 'meanings'> {
  size: number
  firstWords: string[]
  /** How many of the words have a meaning. */
  explained: number
  hasAccents: boolean
  /** The bundled list whose guesses would fit this one. */
  bundled?: BundledList
  /** The lists that have these very words already. */
  sameAs: ListView[]
}

const Choices = v.partial(
  v.strictObject({
    length: is.integer(WORD_LENGTHS.shortest, WORD_LENGTHS.longest),
    headerRow: is.integer(0, 100),
    columns: v.pipe(v.array(is.integer(0, 100)), v.maxLength(100)),
    meaning: is.integer(NO_COLUMN, 100),
    language: LanguageTag,
    ignoreAccents: v.boolean(),
    encoding: v.picklist<string[]>(Object.values(ENCODINGS).flat()),
    sheet: is.text(200),
  }),
)

/** A file or a stored list, as its form first shows it. */
export interface OpenedList {
  name: string
  withBundled: boolean
  choices: v.InferOutput<typeof Choices>
  preview: ListPreview
  /** Those of a stored list. */
  rows?: ListRow[]
}

/** A backup may hold a longer meaning than can be typed. */
const Rows: v.GenericSchema<ListRow[]> = v.array(
  v.tuple([is.text(LONGEST.typed), is.text(2 * LONGEST_MEANING)]),
)

/** With neither `text` nor `rows`, the words are those of the file that was opened last. */
const draft = {
  text: v.optional(is.text(LIST_LIMIT_MB * MEGABYTE)),
  rows: v.optional(Rows),
  choices: v.optional(Choices, {}),
}

export const LIST_CALLS = {
  pickList: gives<OpenedList>()({}, { slow: true }),
  editList: gives<OpenedList>()({ id: is.ListId }, { slow: true }),
  previewList: gives<ListPreview>()(draft, { slow: true }),
  /** With an id, that list gets the new words and name, and keeps its history. Skipped rows need `leaveOut`. */
  saveList: gives<ListView>()(
    {
      ...draft,
      id: v.optional(is.ListId),
      name: is.ListName,
      withBundled: v.boolean(),
      leaveOut: v.optional(v.boolean()),
    },
    { tells: 'others', slow: true },
  ),
  deleteList: nothing({ id: is.ListId }, { tells: 'others' }),
}
