import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { LIST_LIMIT_MB } from '../../bridge/limits'
import type { LIST_CALLS, ListPreview } from '../../bridge/calls/lists'
import { gameOf } from '../../domain/games'
import type { ListReading } from '../../domain/lists/list-reading'
import { type Rules } from '../../domain/games'
import { BUNDLED_LISTS, type BundledList } from '../../domain/lists/bundled'
import type { Context } from '../context'
import { readBounded } from '../list-reader/read-file'
import { deleteList, saveList } from '../store/lists'
import { orThrow, ProblemError } from '../problem-error'
import type { Handlers } from './handler'

const PREVIEWED_WORDS = 40
/** A longer list has guesses enough of its own. */
const SHORT_LIST = 20_000

function bundledFor(words: readonly string[]): BundledList | undefined {
  const accepts = (rules: Rules): boolean => words.every((word) => gameOf(rules).read(rules, word).ok)
  if (words.length > SHORT_LIST) return undefined
  return BUNDLED_LISTS.find((list) => accepts({ game: 'word', list, strictness: 'normal' }))
}

/** The same words give the same id on any computer, so histories and challenge codes meet their list. */
function idOf(words: readonly string[]): string {
  return createHash('sha256').update(words.join('\n')).digest('base64url').slice(0, 8)
}

export function listHandlers(context: Context): Handlers<typeof LIST_CALLS> {
  const { historyWorker, connection, wordLists, coach } = context
  let previewed: { fileName: string; bytes: Uint8Array; reading: ListReading } | undefined

  async function preview(fileName: string, bytes: Uint8Array, length?: number): Promise<ListPreview> {
    const reading = orThrow(await historyWorker.run('readList', bytes, length))
    previewed = { fileName, bytes, reading }
    const { words, ...rest } = reading
    const firstWords = words.slice(0, PREVIEWED_WORDS)
    return { ...rest, fileName, size: words.length, firstWords, bundled: bundledFor(words) }
  }

  function pending(): NonNullable<typeof previewed> {
    if (!previewed) throw new ProblemError({ code: 'badCall' })
    return previewed
  }

  async function forgetLists(): Promise<void> {
    wordLists.forget()
    await coach.stop()
  }

  return {
    pickList: (_, path) => preview(basename(path), orThrow(readBounded(path, LIST_LIMIT_MB))),
    dropList: ({ fileName, base64 }) => preview(fileName, Buffer.from(base64, 'base64')),
    chooseLength: ({ length }) => preview(pending().fileName, pending().bytes, length),
    async saveList({ name, withBundled }) {
      const { words, length } = pending().reading
      const id = idOf(words)
      saveList(connection.store, {
        id,
        name,
        length,
        words,
        bundled: (withBundled && bundledFor(words)) || null,
      })
      previewed = undefined
      await forgetLists()
      return { id, name, length, size: words.length }
    },
    async deleteList({ id }) {
      deleteList(connection.store, id)
      await forgetLists()
    },
  }
}
