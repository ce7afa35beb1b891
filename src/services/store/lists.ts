import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { ListView } from '../../bridge/calls/lists'
import { LONGEST } from '../../bridge/limits'
import * as is from '../../bridge/schemas'
import { isLetter, keyOf, spell } from '../../domain/clues/spelling'
import { BUNDLED_LISTS, isBundled } from '../../domain/lists/bundled'
import { languageTag } from '../../domain/lists/languages'
import { LONGEST_MEANING } from '../../domain/lists/own-list'
import { WORD_LENGTHS } from '../../domain/lists/word-list'
import { findRecord, recordsOf, removeRecords, saveRecord, type Change, type RecordKind } from './records'
import { asStored, type SqlValue, type Store } from './store'

const ByWord = v.record(v.string(), v.pipe(v.string(), v.maxLength(2 * LONGEST_MEANING)))

/** What an own list may carry besides its words. */
const ListExtras = v.partial(
  v.looseObject({
    language: v.pipe(
      v.string(),
      v.check((tag) => languageTag(tag) === tag),
    ),
    ignoreAccents: v.boolean(),
    spellings: ByWord,
    meanings: ByWord,
    /** In milliseconds since 1970. A list that was never edited has none. */
    editedAt: v.pipe(v.number(), v.finite()),
  }),
)

const Fields = v.object({
  id: v.pipe(
    is.ListId,
    v.check((id) => !isBundled(id) && asStored(id) === id),
  ),
  name: is.ListName,
  length: is.integer(WORD_LENGTHS.shortest, WORD_LENGTHS.longest),
  /** The bundled list whose guesses it accepts too. */
  bundled: v.nullish(v.picklist(BUNDLED_LISTS), null),
  words: v.array(v.string()),
  extras: v.optional(ListExtras),
})

/** A player's own list. */
export type OwnList = v.InferOutput<typeof Fields>

const OwnList = v.pipe(
  Fields,
  v.rawTransform(({ dataset: { value: list }, addIssue }) => {
    const composed = list.words.map((word) => word.normalize('NFC'))
    const isWord = (tiles: string[]): boolean => tiles.length === list.length && tiles.every(isLetter)
    const input = composed.find((word) => !isWord(spell(word)))
    const path = { type: 'object', origin: 'value', input: list, key: 'words', value: input } as const
    if (input !== undefined) addIssue({ input, path: [path] })
    return { ...list, words: [...new Map(composed.map((word) => [keyOf(word), word])).values()] }
  }),
)

function hasMeaningsOf({ words, extras }: OwnList, other: OwnList): boolean {
  const [ours, theirs] = [extras?.meanings ?? {}, other.extras?.meanings ?? {}]
  return words.every((word) => !Object.hasOwn(theirs, word) || ours[word] === theirs[word])
}

function choicesOf({ name, bundled, extras = {} }: OwnList): unknown {
  return [name, bundled, extras.language, Boolean(extras.ignoreAccents), extras.spellings ?? {}]
}

/** A list's id comes from its first words, so an earlier release's edit began at the unedited list of its name. */
function covers(list: OwnList, other: OwnList): boolean {
  const [isEdited, isOtherEdited] = [list, other].map(({ extras }) => extras?.editedAt !== undefined)
  if (!hasMeaningsOf(list, other)) return false
  if (!isDeepStrictEqual(list.words, other.words))
    return isEdited && !isOtherEdited && list.name === other.name
  if (!isOtherEdited || isDeepStrictEqual(choicesOf(list), choicesOf(other))) return true
  return !isEdited && !hasMeaningsOf(other, list)
}

function numbered(name: string, number: number): string {
  const suffix = ` (${number})`
  return name.slice(0, LONGEST.listName - suffix.length).replace(/\p{Cs}$/u, '') + suffix
}

function rowOf({ id, name, length, words, bundled, extras }: OwnList): SqlValue[] {
  return [id, name, length, words.length, bundled, extras?.language ?? null].map(asStored)
}

/** The screens name every list, and reading a long one whole would take a second. */
function deriveTitles(store: Store, changes: Change<OwnList>[]): void {
  for (const { id, after } of changes)
    if (after) store.run('INSERT OR REPLACE INTO list_titles VALUES (?, ?, ?, ?, ?, ?)', ...rowOf(after))
    else store.run('DELETE FROM list_titles WHERE id = ?', id)
}

/** A deleted list keeps its name and language, for its history. A backup has it among the lists, with no words. */
export const DELETED_LISTS: RecordKind<OwnList> = {
  list: 'deletedLists',
  schema: OwnList,
  idOf: ({ id }) => id,
  wins: () => false,
}

export const LISTS: RecordKind<OwnList> = {
  ...DELETED_LISTS,
  list: 'lists',
  wins: (copy, kept) => (copy.extras?.editedAt ?? 0) > (kept.extras?.editedAt ?? 0),
  forks: {
    covers,
    apart: (copy, { name }, id) => ({
      ...copy,
      id,
      name: copy.name === name ? numbered(name, 2) : copy.name,
    }),
  },
  derive: deriveTitles,
  isDerivedFrom(store, lists) {
    const asSet = (rows: SqlValue[][]): Set<string> => new Set(rows.map((row) => JSON.stringify(row)))
    const stored = store.all<Record<string, SqlValue>>('SELECT * FROM list_titles').map(Object.values)
    return isDeepStrictEqual(asSet(stored), asSet(Array.from(lists, rowOf)))
  },
}

type Title = Omit<OwnList, 'words' | 'extras'> & { size: number; language: string | null }

/** Lists from two computers can share a name, and are then numbered in the order of their ids. */
function titlesOf(store: Store): Title[] {
  const titles = store.all<Title>('SELECT * FROM list_titles ORDER BY id')
  const taken = new Set(titles.map(({ name }) => name))
  return titles.map((title, at) => {
    if (titles.findIndex(({ name }) => name === title.name) === at) return title
    let number = 2
    while (taken.has(numbered(title.name, number))) number++
    taken.add(numbered(title.name, number))
    return { ...title, name: numbered(title.name, number) }
  })
}

/** Those that haven't come back since. */
export function deletedLists(store: Store): OwnList[] {
  const present = new Set(store.column('SELECT id FROM list_titles'))
  return recordsOf(store, DELETED_LISTS).filter(({ id }) => !present.has(id))
}

/** The deleted ones too. */
export function listViews(store: Store): ListView[] {
  const all = [
    ...titlesOf(store),
    ...deletedLists(store).map((list) => ({ ...list, size: 0, language: list.extras?.language })),
  ]
  return all
    .map(({ id, name, length, size, bundled, language }) => ({
      id,
      name,
      length,
      size,
      ...(bundled && { withBundled: true as const }),
      ...(language && { language }),
    }))
    .sort((one, other) => (one.name < other.name ? -1 : 1))
}

/** The list under the name that the screens give it. */
export function asTitled(store: Store, list: OwnList): OwnList {
  const { name = list.name } = titlesOf(store).find(({ id }) => id === list.id) ?? {}
  return name === asStored(list.name) ? list : { ...list, name }
}

export function findList(store: Store, id: string): OwnList | undefined {
  const list = findRecord(store, LISTS, id)
  return list && asTitled(store, list)
}

export function saveList(store: Store, list: OwnList): void {
  saveRecord(store, LISTS, list)
}

export function deleteList(store: Store, id: string): void {
  store.write(() => {
    const list = findList(store, id)
    if (!list) return
    const { language } = list.extras ?? {}
    saveRecord(store, DELETED_LISTS, { ...list, words: [], extras: language ? { language } : undefined })
    removeRecords(store, LISTS, [id])
  })
}
