import * as v from 'valibot'
import type { Recovery } from '../../bridge/calls/backup'
import { DEFAULT_SETTINGS, Settings } from '../../bridge/schemas'
import type { GameName } from '../../domain/games'
import { putRow, rowsOf } from './rows'
import type { Store } from './store'

/** What the app keeps for itself. Unlike the player's settings, none of it goes into a backup. */
interface Memory {
  recovery: Recovery
  latest: { game: GameName } & Partial<Record<GameName, string>>
}

function put(store: Store, name: string, value: unknown): void {
  putRow(store, 'settings', [name, JSON.stringify(value)])
}

function stored(store: Store): Record<string, unknown> {
  const rows = rowsOf<{ name: string; value: string }>(store, 'settings', 'WHERE json_valid(value)')
  return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]))
}

export function remember<Name extends keyof Memory>(
  store: Store,
  name: Name,
  value: Memory[Name] | null,
): void {
  put(store, name, value)
}

export function recall<Name extends keyof Memory>(store: Store, name: Name): Memory[Name] | undefined {
  return (stored(store)[name] ?? undefined) as Memory[Name] | undefined
}

/** The settings among `values` that this version understands. */
export function validSettings(values: Record<string, unknown>): Partial<Settings> {
  const parsed = Object.entries(Settings.entries).flatMap(([name, schema]) => {
    const { success, output } = v.safeParse(schema, values[name])
    return success ? [[name, output]] : []
  })
  return Object.fromEntries(parsed)
}

/** Only those that the player has set. */
export function chosenSettings(store: Store): Partial<Settings> {
  return validSettings(stored(store))
}

export function settingsOf(store: Store): Settings {
  return { ...DEFAULT_SETTINGS, ...chosenSettings(store) }
}

export function saveSettings(store: Store, changes: Partial<Settings>): void {
  store.write(() => {
    for (const [name, value] of Object.entries(validSettings(changes))) put(store, name, value)
  })
}
