import * as v from 'valibot'
import type { BundledList } from '../../domain/lists/bundled'
import type { ListReading, ListRefusal } from '../../domain/lists/list-reading'
import { WORD_LENGTHS } from '../../domain/lists/word-list'
import { LIST_LIMIT_MB } from '../limits'
import * as is from '../schemas'
import { gives, nothing } from './call'

export type ListProblem = ListRefusal

export interface ListView {
  id: string
  name: string
  length: number
  /** Zero once the list is deleted: its name stays, for its history. */
  size: number
}

export interface ListPreview extends Omit<ListReading, 'words'> {
  fileName: string
  size: number
  firstWords: string[]
  /** The bundled list whose guesses would fit this one. */
  bundled?: BundledList
}

const preview = gives<ListPreview>()

export const LIST_CALLS = {
  pickList: preview({}, { opens: 'list' }),
  dropList: preview({
    fileName: is.text(300),
    base64: is.text(Math.ceil((LIST_LIMIT_MB * 2 ** 20) / 3) * 4),
  }),
  chooseLength: preview({ length: is.integer(WORD_LENGTHS.shortest, WORD_LENGTHS.longest) }),
  saveList: gives<ListView>()({ name: is.ListName, withBundled: v.boolean() }, { snapshot: 'soon' }),
  deleteList: nothing({ id: is.ListId }, { snapshot: 'soon' }),
}
