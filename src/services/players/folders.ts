import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isSameName } from '../../bridge/same-name'
import * as v from 'valibot'
import { PlayerName, type PlayerView } from '../../bridge/calls/players'
import { attempt } from '../attempt'
import { ProblemError } from '../problem-error'
import { whileLocked } from '../store/lock'
import { databasePath } from '../store/store'
import { filesIn, rename, syncFolder, writeWhole } from '../whole-file'

/*
 * A player is a folder. The first has the data folder itself, here called `home`, and the others have one each
 * in `players/`. There is no list of them that could be lost, and a name is only ever inside a file.
 */

export interface Player extends PlayerView {
  folder: string
}

export const FIRST_PLAYER = '1'
/** The number keeps the players in order, and the rest keeps a removed player's id from coming back. */
const ID = /^\d+-[0-9a-f]{8}$/
const Profile = v.object({ name: v.optional(PlayerName), removed: v.optional(v.boolean()) })
type Profile = v.InferOutput<typeof Profile>

export function playersFolder(home: string): string {
  return join(home, 'players')
}

/** A file that is missing or damaged costs a name, and no history. */
function readJson<Value>(path: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  return attempt(() => v.parse(schema, JSON.parse(readFileSync(path, 'utf8'))))
}

function writeProfile(folder: string, profile: Profile): void {
  writeWhole(join(folder, 'player.json'), `${JSON.stringify(profile)}\n`)
}

/** In the order in which they were added. There is always one. */
export function playersIn(home: string): Player[] {
  const others = filesIn(playersFolder(home)).map((folder) => ({ id: basename(folder), folder }))
  const inOrder = others.filter(({ id }) => ID.test(id)).sort((a, b) => parseInt(a.id) - parseInt(b.id))
  return [{ id: FIRST_PLAYER, folder: home }, ...inOrder].flatMap(({ id, folder }) => {
    const { name, removed } = readJson(join(folder, 'player.json'), Profile) ?? {}
    return removed && inOrder.length > 0 ? [] : [{ id, folder, number: parseInt(id), name }]
  })
}

export function playerWithId(home: string, id: string): Player {
  const player = playersIn(home).find((player) => player.id === id)
  if (!player) throw new ProblemError({ code: 'playerGone' })
  return player
}

/** One process at a time, so that no two players get one name. */
function withFreeName<Value>(home: string, name: string, owner: string | null, work: () => Value): Value {
  mkdirSync(playersFolder(home), { recursive: true })
  return whileLocked(playersFolder(home), () => {
    const namesake = playersIn(home).find((other) => other.id !== owner && isSameName(other.name ?? '', name))
    if (namesake) throw new ProblemError({ code: 'nameTaken', name: namesake.name ?? name })
    return work()
  })
}

export function addPlayer(home: string, name: string): Player {
  return withFreeName(home, name, null, () => {
    const number = Math.max(...playersIn(home).map((player) => player.number)) + 1
    const id = `${number}-${randomBytes(4).toString('hex')}`
    const [draft, folder] = [join(playersFolder(home), 'new'), join(playersFolder(home), id)]
    mkdirSync(draft, { recursive: true })
    writeProfile(draft, { name })
    rename(draft, folder)
    syncFolder(playersFolder(home))
    return { id, folder, number, name }
  })
}

export function renamePlayer(home: string, id: string, name: string): void {
  withFreeName(home, name, id, () => writeProfile(playerWithId(home, id).folder, { name }))
}

/** Deletes the history and its snapshots. Backups and damaged files stay, in the folder that this gives. */
export function removePlayer(home: string, { id, folder }: Player): string {
  const left = id === FIRST_PLAYER ? home : join(home, 'removed', id)
  if (id === FIRST_PLAYER) writeProfile(home, { removed: true })
  else {
    mkdirSync(join(home, 'removed'), { recursive: true })
    rename(folder, left)
  }
  const database = ['-wal', '-shm', ''].map((side) => databasePath(left) + side)
  for (const path of [join(left, 'snapshots'), ...database]) rmSync(path, { recursive: true, force: true })
  return left
}

/** The one who played last. */
export function currentPlayer(home: string): Player {
  const [players, id] = [playersIn(home), readJson(join(playersFolder(home), 'current.json'), v.string())]
  return players.find((player) => player.id === id) ?? players[0]
}

export function rememberCurrent(home: string, { id }: Player): void {
  mkdirSync(playersFolder(home), { recursive: true })
  writeWhole(join(playersFolder(home), 'current.json'), JSON.stringify(id))
}
