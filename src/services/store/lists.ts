import type { ListView } from '../../bridge/views'
import type { BundledList } from '../../domain/lists/bundled'
import type { Store } from './store'

/** A player's own list. A deleted one keeps its name, for its history, and has no words. */
export interface OwnList {
  id: string
  name: string
  length: number
  /** The bundled list whose guesses it accepts too. */
  bundled: BundledList | null
  words: string[]
}

type Row = Omit<OwnList, 'words'> & { words: string }
const SELECT = 'SELECT id, name, length, bundled, words FROM lists'

function listOf(row: Row): OwnList {
  return { ...row, words: row.words ? row.words.split('\n') : [] }
}

export function listViews(store: Store): ListView[] {
  return store
    .all<ListView>('SELECT id, name, length, size FROM lists ORDER BY name')
    .map((row) => ({ ...row }))
}

export function storedLists(store: Store): OwnList[] {
  return store.all<Row>(`${SELECT} ORDER BY id`).map(listOf)
}

export function findList(store: Store, id: string): OwnList | undefined {
  return store.all<Row>(`${SELECT} WHERE id = ? AND size > 0`, id).map(listOf)[0]
}

export function saveList(store: Store, { id, name, length, bundled, words }: OwnList): void {
  const sql = 'INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?)'
  store.run(sql, id, name, length, words.length, bundled, words.join('\n'))
}

export function deleteList(store: Store, id: string): void {
  store.run(`UPDATE lists SET size = 0, words = '' WHERE id = ?`, id)
}

/** Adds the lists that aren't here, and says how many of them have words. */
export function mergeLists(store: Store, lists: readonly OwnList[]): number {
  const sizes = new Map(listViews(store).map(({ id, size }) => [id, size]))
  const distinct = [...new Map(lists.map((list) => [list.id, list])).values()]
  const missing = distinct.filter(({ id, words }) => !sizes.has(id) || (!sizes.get(id) && words.length > 0))
  for (const list of missing) saveList(store, list)
  return missing.filter(({ words }) => words.length > 0).length
}
