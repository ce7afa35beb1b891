import type { ListView } from '../../bridge/calls/lists'
import type { BundledList } from '../../domain/lists/bundled'
import type { ListExtras } from './list-extras'
import { putRow, rowsOf } from './rows'
import type { Store } from './store'

/** A player's own list. A deleted one keeps its name, for its history, and has no words. */
export interface OwnList {
  id: string
  name: string
  length: number
  /** The bundled list whose guesses it accepts too. */
  bundled: BundledList | null
  words: string[]
  extras?: ListExtras
}

/** A row of format version 1 has no `extras`. */
type ListRow = Omit<OwnList, 'words' | 'extras'> & { words: string; extras?: string | null }

function listOf({ id, name, length, bundled, words, extras }: ListRow): OwnList {
  const list = { id, name, length, bundled, words: words ? words.split('\n') : [] }
  return extras ? { ...list, extras: JSON.parse(extras) } : list
}

export function listViews(store: Store): ListView[] {
  return store
    .all<ListView & Pick<OwnList, 'bundled'>>(
      'SELECT id, name, length, size, bundled FROM lists ORDER BY name',
    )
    .map(({ bundled, ...row }) => ({ ...row, ...(bundled && { withBundled: true as const }) }))
}

export function storedLists(store: Store): OwnList[] {
  return rowsOf<ListRow>(store, 'lists', 'ORDER BY id').map(listOf)
}

export function findList(store: Store, id: string): OwnList | undefined {
  return rowsOf<ListRow>(store, 'lists', 'WHERE id = ? AND size > 0', id).map(listOf)[0]
}

export function saveList(store: Store, { id, name, length, bundled, words, extras }: OwnList): void {
  const json = extras ? JSON.stringify(extras) : null
  putRow(store, 'lists', [id, name, length, words.length, bundled, words.join('\n'), json])
}

export function deleteList(store: Store, id: string): void {
  const list = findList(store, id)
  if (list) saveList(store, { ...list, words: [], extras: undefined })
}

/** Adds the lists that aren't here or were edited since, and says how many of them have words. */
export function mergeLists(store: Store, lists: readonly OwnList[]): number {
  const sizes = new Map(listViews(store).map(({ id, size }) => [id, size]))
  const distinct = [...new Map(lists.map((list) => [list.id, list])).values()]
  const isLater = ({ id, extras }: OwnList): boolean =>
    extras?.editedAt !== undefined && extras.editedAt > (findList(store, id)?.extras?.editedAt ?? 0)
  const isNews = (list: OwnList): boolean => list.words.length > 0 && (!sizes.get(list.id) || isLater(list))
  const missing = distinct.filter((list) => !sizes.has(list.id) || isNews(list))
  for (const list of missing) saveList(store, list)
  return missing.filter(({ words }) => words.length > 0).length
}
