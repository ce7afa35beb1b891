import { randomBytes } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import { GUEST, UNNAMED, type PlayerView } from '../../bridge/calls/players'
import { isSameName } from '../../bridge/same-name'
import { ProblemError } from '../problem-error'
import { journalFolder } from '../store/journal'
import { whileLocked } from '../store/guards'
import { snapshotFolder } from '../store/older-formats'
import { databasePath, SIDE_FILES } from '../store/store'
import { remove, rename, syncFolder, writeWhole } from '../whole-file'
import { changeProfile, furtherFolders, isRemoved, playersFolder, profileOf, readJson } from './profile'

/*
 * A player is a folder. The first has the data folder itself, here called `home`, and the others have one each
 * in `players/`. There is no list of them that could be lost, and a name is only ever inside a file.
 */

export interface Player extends PlayerView {
  folder: string
}

export const FIRST_PLAYER = '1'

/** In the order in which they were added. There is always one. */
export function playersIn(home: string): Player[] {
  const further = furtherFolders(home).map((folder) => ({ id: basename(folder), folder }))
  const first = isRemoved(home) ? [] : [{ id: FIRST_PLAYER, folder: home }]
  return [...first, ...further]
    .map(({ id, folder }) => ({ id, folder, number: parseInt(id), name: profileOf(folder).name }))
    .sort((a, b) => a.number - b.number)
}

/** Whom an export names: nobody, where there is one player and they have no name. */
export function playerToName(home: string, folder: string): PlayerView | undefined {
  const players = playersIn(home)
  const { id, number, name } = players.find((player) => player.folder === folder) ?? { id: GUEST, number: 0 }
  return name || id === GUEST || players.length > 1 ? { id, number, name } : undefined
}

export function playerWithId(home: string, id: string): Player {
  const player = playersIn(home).find((player) => player.id === id)
  if (!player) throw new ProblemError({ code: 'playerGone' })
  return player
}

function namesOf({ name, number }: Player): string[] {
  return name ? [name] : Object.values(UNNAMED).map((word) => `${word} ${number}`)
}

/** One process at a time, so that no two players get one name. */
function withFreeName<Value>(home: string, name: string, owner: string | null, work: () => Value): Value {
  mkdirSync(playersFolder(home), { recursive: true })
  return whileLocked(playersFolder(home), () => {
    const taken = playersIn(home).flatMap((other) => (other.id === owner ? [] : namesOf(other)))
    const same = taken.find((other) => isSameName(other, name))
    if (same) throw new ProblemError({ code: 'nameTaken', name: same })
    return work()
  })
}

export function addPlayer(home: string, name: string): Player {
  return withFreeName(home, name, null, () => {
    const number = Math.max(...playersIn(home).map((player) => player.number)) + 1
    const id = `${number}-${randomBytes(4).toString('hex')}`
    const [draft, folder] = [join(playersFolder(home), 'new'), join(playersFolder(home), id)]
    mkdirSync(draft, { recursive: true })
    changeProfile(draft, { name })
    rename(draft, folder)
    syncFolder(playersFolder(home))
    return { id, folder, number, name }
  })
}

export function renamePlayer(home: string, id: string, name: string): void {
  withFreeName(home, name, id, () => changeProfile(playerWithId(home, id).folder, { name }))
}

/** For a player who is marked as removed. Their logs, backups and damaged files stay. */
export function deleteHistoryOf(home: string, { id, folder }: Player): void {
  const left = id === FIRST_PLAYER ? home : join(home, 'removed', id)
  if (left !== folder) {
    mkdirSync(join(home, 'removed'), { recursive: true })
    rename(folder, left)
  }
  const database = [...SIDE_FILES, ''].map((side) => databasePath(left) + side)
  for (const path of [journalFolder(left), snapshotFolder(left), ...database]) remove(path)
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
