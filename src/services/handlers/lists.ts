import { createHash } from 'node:crypto'
import { basename, extname } from 'node:path'
import type { LIST_CALLS, ListPreview, ListView } from '../../bridge/calls/lists'
import { LONGEST } from '../../bridge/limits'
import { spell } from '../../domain/clues/spelling'

import { BUNDLED_LISTS, manifestOf, type BundledList } from '../../domain/lists/bundled'
import { unaccented } from '../../domain/lists/folding'
import type { ListChoices, ListReading } from '../../domain/lists/list-reading'
import { rowsOfList } from '../../domain/lists/own-list'
import type { Context } from '../context'
import type { ListSource } from '../list-reader'
import { orThrow, ProblemError } from '../problem-error'
import { deleteList, findList, listViews, saveList } from '../store/lists'
import { requireRoomForList } from '../store/size'
import type { Store } from '../store/store'
import type { Handlers } from '.'

const PREVIEWED_WORDS = 40
/** A longer list has guesses enough of its own. */
const SHORT_LIST = 20_000

function bundledFor({ words, length }: ListReading): BundledList | undefined {
  if (words.length === 0 || words.length > SHORT_LIST) return undefined
  const tiles = [...new Set(words.flatMap(spell))]
  const suits = (list: BundledList): boolean =>
    manifestOf(list)?.length === length && tiles.every((tile) => manifestOf(list)?.alphabet.includes(tile))
  return BUNDLED_LISTS.find(suits)
}

function listsWith(store: Store, words: readonly string[]): ListView[] {
  const isSame = ({ id }: ListView): boolean => findList(store, id)?.words.join() === words.join()
  return listViews(store).filter((list) => list.size > 0 && list.size === words.length && isSame(list))
}

/** The same words give the same id on any computer, so histories and challenge codes meet their list. */
function freeId(store: Store, words: readonly string[]): string {
  const id = createHash('sha256').update(words.join('\n')).digest('base64url').slice(0, 8)
  return listViews(store).some((list) => list.id === id && list.size > 0) ? freeId(store, [id]) : id
}

function previewOf(store: Store, reading: ListReading): ListPreview {
  const { words, spellings, meanings, ...rest } = reading
  const shown = words.slice(0, SHORT_LIST).map((word) => spellings[word] ?? word)
  return {
    ...{ ...rest, size: words.length, firstWords: shown.slice(0, PREVIEWED_WORDS) },
    ...{ explained: Object.keys(meanings).length, hasAccents: unaccented(shown.join()) !== shown.join() },
    ...{ bundled: bundledFor(reading), sameAs: listsWith(store, words) },
  }
}

function save(
  store: Store,
  reading: ListReading,
  asked: { id?: string; name: string; withBundled: boolean },
): ListView {
  const [{ words, length, language, ignoreAccents, spellings, meanings }, { name }] = [reading, asked]
  const known = asked.id ?? listsWith(store, words).find((list) => list.name === name)?.id
  if (listViews(store).some((list) => list.name === name && list.size > 0 && list.id !== known))
    throw new ProblemError({ code: 'listNameTaken', name })
  const before = known === undefined ? undefined : findList(store, known)
  if (asked.id !== undefined && !before) throw new ProblemError({ code: 'listGone' })
  const id = known ?? freeId(store, words)
  const edited = before && { editedAt: Math.max(Date.now(), (before.extras?.editedAt ?? 0) + 1) }
  const extras = { ...before?.extras, language, ignoreAccents, spellings, meanings, ...edited }
  saveList(store, {
    id,
    name,
    length,
    words,
    extras,
    bundled: (asked.withBundled && bundledFor(reading)) || null,
  })
  requireRoomForList(store)
  return { id, name, length, size: words.length, language }
}

export function listHandlers(context: Context): Handlers<typeof LIST_CALLS> {
  const { files, connection, wordLists } = context
  let opened: Uint8Array | undefined

  async function read(source: ListSource | undefined, choices: ListChoices): Promise<ListReading> {
    if (source === undefined) throw new ProblemError({ code: 'badCall' })
    return orThrow(await files.run('readList', source, choices))
  }

  async function preview(source: ListSource | undefined, choices: ListChoices): Promise<ListPreview> {
    const reading = await read(source, choices)
    return context.retry(() => previewOf(connection.store, reading))
  }

  return {
    async pickList(_, file) {
      const { name: fileName, bytes } = await file.open()
      if (/"format":\s*"full-count"/.test(bytes.toString('utf8', 0, 200)))
        throw new ProblemError({ code: 'listIsBackup' })
      const name = basename(fileName, extname(fileName)).normalize('NFC').slice(0, LONGEST.listName)
      const first = await preview(bytes, {})
      opened = bytes
      return { name, withBundled: false, choices: {}, preview: first }
    },
    async editList({ id }) {
      const list = await context.retry(() => findList(connection.store, id))
      if (!list) throw new ProblemError({ code: 'listGone' })
      const { name, length, words, extras, bundled } = list
      const choices = { length, language: extras?.language, ignoreAccents: extras?.ignoreAccents }
      const rows = rowsOfList({ ...extras, words })
      return { name, rows, choices, withBundled: bundled !== null, preview: await preview(rows, choices) }
    },
    previewList: ({ text, rows, choices }) => preview(rows ?? text ?? opened, choices),
    async saveList({ text, rows, choices, leaveOut, ...asked }) {
      const reading = await read(rows ?? text ?? opened, choices)
      if (reading.words.length === 0) throw new ProblemError({ code: 'noUsableWord' })
      // A slip in the editor would otherwise take a word and its meaning with it.
      const count = reading.skipped.reduce((sum, skipped) => sum + skipped.count, 0)
      if (rows && count > 0 && !leaveOut) throw new ProblemError({ code: 'rowsSkipped', count })
      const unchanged = await context.retry(() => listsWith(connection.store, reading.words))
      const saved = await context.commit(() => save(connection.store, reading, asked))
      if (!unchanged.some(({ id }) => id === saved.id)) context.plays.forgetDealt(saved.id)
      wordLists.forget()
      return saved
    },
    deleteList({ id }) {
      deleteList(connection.store, id)
      context.plays.forgetDealt(id)
      wordLists.forget()
    },
  }
}
