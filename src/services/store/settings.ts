import * as v from 'valibot'
import { DEFAULT_SETTINGS, Settings } from '../../bridge/schemas'
import { findRecord, recordsOf, saveRecord, type RecordKind } from './records'
import type { Store } from './store'

/** `at` is in milliseconds since 1970, and always past the choice that its maker had seen, whatever the clocks say. */
export const Chosen = v.object({
  at: v.pipe(v.number(), v.safeInteger()),
  byApp: v.optional(v.literal(true)),
})
export type Choice = v.InferOutput<typeof Chosen> & { name: string; value: unknown }

/** The times of choices that have none. What was stored here goes before what a backup brings. */
export const UNDATED = { inBackup: 0, inDatabase: 1 }

/** The settings among `values` that this version understands. */
export function validSettings(values: Record<string, unknown>): Partial<Settings> {
  const parsed = Object.entries(Settings.entries).flatMap(([name, schema]) => {
    const { success, output } = v.safeParse(schema, values[name])
    return success ? [[name, output]] : []
  })
  return Object.fromEntries(parsed)
}

export const CHOICES: RecordKind<Choice> = {
  list: 'settings',
  schema: v.object({ name: v.string(), value: v.unknown(), ...Chosen.entries }),
  idOf: ({ name }) => name,
  wins: (copy, kept) => (copy.byApp === kept.byApp ? copy.at > kept.at : !copy.byApp),
  forgets: true,
}

/** Only those that the player, or the app for them, has set. */
export function chosenSettings(store: Store): Partial<Settings> {
  return validSettings(Object.fromEntries(recordsOf(store, CHOICES).map(({ name, value }) => [name, value])))
}

export function settingsOf(store: Store): Settings {
  return { ...DEFAULT_SETTINGS, ...chosenSettings(store) }
}

/** What the app chooses by itself gives way to any choice of the player's, here or elsewhere. */
export function saveSettings(store: Store, changes: Partial<Settings>, byApp?: true): void {
  store.write(() => {
    for (const [name, value] of Object.entries(validSettings(changes))) {
      const at = Math.max(Date.now(), (findRecord(store, CHOICES, name)?.at ?? 0) + 1)
      saveRecord(store, CHOICES, { name, value, at, byApp })
    }
  })
}
