import * as v from 'valibot'
import type { BundledList } from '../../domain/lists/bundled'
import { languageTag } from '../../domain/lists/languages'
import { ENCODINGS, NO_COLUMN, type ListReading, type ListRefusal } from '../../domain/lists/list-reading'
import { WORD_LENGTHS } from '../../domain/lists/word-list'
import { LIST_LIMIT_MB } from '../limits'
import * as is from '../schemas'
import { gives, nothing } from './call'

export type ListProblem = ListRefusal | { code: 'listIsBackup' } | { code: 'listNameTaken'; name: string }

export interface ListView {
  id: string
  name: string
  length: number
  /** Zero once the list is deleted: its name stays, for its history. */
  size: number
  withBundled?: true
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
    language: v.pipe(
      is.text(100),
      v.check((tag) => languageTag(tag) === tag),
    ),
    ignoreAccents: v.boolean(),
    encoding: v.picklist(ENCODINGS),
  }),
)

/** A file or a stored list, as its form first shows it. */
export interface OpenedList {
  name: string
  withBundled: boolean
  choices: v.InferOutput<typeof Choices>
  preview: ListPreview
  /** A stored list's words, unless they are too many to edit by hand. */
  text?: string
}

/** Without `text`, the words are those of the file or list that was opened last. */
const draft = { text: v.optional(is.text(LIST_LIMIT_MB * 2 ** 20)), choices: v.optional(Choices, {}) }

export const LIST_CALLS = {
  pickList: gives<OpenedList>()({}, { slow: true }),
  editList: gives<OpenedList>()({ id: is.ListId }, { slow: true }),
  previewList: gives<ListPreview>()(draft, { slow: true }),
  /** With an id, that list gets the new words and name, and keeps its history. */
  saveList: gives<ListView>()(
    { ...draft, id: v.optional(is.ListId), name: is.ListName, withBundled: v.boolean() },
    { tells: 'others', slow: true },
  ),
  deleteList: nothing({ id: is.ListId }, { tells: 'others' }),
}
