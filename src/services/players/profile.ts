import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import * as v from 'valibot'
import { PlayerName } from '../../bridge/calls/players'
import { attempt, ProblemError } from '../problem-error'
import { filesIn, writeWhole } from '../whole-file'

/** The number keeps the players in order, and the rest keeps a removed player's id from coming back. */
const PLAYER_ID = /^\d+-[0-9a-f]{8}$/

/** It is beside the database, so that it outlives that, and never travels. */
const Profile = v.partial(
  v.object({ name: PlayerName, removed: v.boolean(), sharedFolder: v.string(), joinsTables: v.boolean() }),
)
type Profile = v.InferOutput<typeof Profile>

export function playersFolder(home: string): string {
  return join(home, 'players')
}

/** A file that is missing or damaged costs a name, and no history. */
export function readJson<Value>(path: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  return existsSync(path) ? attempt(() => v.parse(schema, JSON.parse(readFileSync(path, 'utf8')))) : undefined
}

export function profileOf(folder: string): Profile {
  return readJson(join(folder, 'player.json'), Profile) ?? {}
}

export function changeProfile(folder: string, changes: Profile): void {
  writeWhole(join(folder, 'player.json'), `${JSON.stringify({ ...profileOf(folder), ...changes })}\n`)
}

/** The folders of the players after the first. */
export function furtherFolders(home: string): string[] {
  const folders = filesIn(playersFolder(home)).filter((folder) => PLAYER_ID.test(basename(folder)))
  return folders.filter((folder) => !profileOf(folder).removed)
}

/** There is always one player, so the first comes back if all the others are gone. */
export function isRemoved(folder: string): boolean {
  const isFurther = PLAYER_ID.test(basename(folder)) && basename(dirname(folder)) === 'players'
  if (isFurther) return !existsSync(folder) || Boolean(profileOf(folder).removed)
  return Boolean(profileOf(folder).removed) && furtherFolders(folder).length > 0
}

/** Another process may have removed the player that this one is playing as. */
export function refuseRemoved(folder: string): void {
  if (isRemoved(folder)) throw new ProblemError({ code: 'playerGone' })
}
