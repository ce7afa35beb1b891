import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import * as v from 'valibot'
import { LONGEST_PLAYER_NAME, PlayerName } from '../bridge/calls/players'
import { isSameName } from '../bridge/same-name'
import { MESSAGES } from '../messages'
import { printable } from '../messages/wording'
import { attempt, isUnwritable, ProblemError, problemOf } from '../services/problem-error'
import { defaultDataFolder } from '../services/installation'
import { addPlayer, playersIn } from '../services/players/folders'
import { JOURNAL_TROUBLE } from '../services/store/journal'
import { tidyJournal } from '../services/store/mending'
import { copyInMemory, openStore } from '../services/store/open'
import { readState } from '../services/store/state'
import { closing, type Store } from '../services/store/store'
import { Failure } from './terminal'
import type { Spoken } from './options'

export type DataFlags = Spoken & { data?: string; player?: string }
type Purpose = 'read' | 'write' | 'sync'

/** Turns whatever goes wrong into one line that names the cause. */
function explained<Value>({ lang }: Spoken, path: string, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    if (error instanceof Failure) throw error
    throw new Failure(printable(MESSAGES[lang].problem(problemOf(error, path))))
  }
}

function createPlayer(home: string, name: string, { lang }: Spoken): string {
  const read = v.safeParse(PlayerName, name)
  if (!read.success) throw new ProblemError({ code: 'badPlayerName', longest: LONGEST_PLAYER_NAME })
  const { folder } = addPlayer(home, read.output)
  console.error(printable(MESSAGES[lang].players.created(read.output)))
  return folder
}

/** A player who has no name answers to what the window calls them. */
function folderOf(home: string, flags: DataFlags, purpose: Purpose): string {
  const [players, name] = [playersIn(home), flags.player]
  if (name === undefined) return players[0].folder
  const found =
    players.find((player) => player.name !== undefined && isSameName(player.name, name)) ??
    players.find((player) =>
      Object.values(MESSAGES).some((text) => isSameName(text.players.nameOf(player), name)),
    )
  if (found) return found.folder
  if (purpose !== 'read') return createPlayer(home, name, flags)
  throw new ProblemError({
    code: 'noSuchPlayer',
    name,
    names: players.flatMap((player) => player.name ?? []),
  })
}

function opened(folder: string, purpose: Purpose, { lang }: Spoken): Store {
  if (purpose === 'read' && !existsSync(folder)) return copyInMemory(folder)
  try {
    // A sync may run every few minutes, and checks each record that it sends.
    const { store, recovery } = openStore(folder, { thorough: purpose !== 'sync' })
    if (recovery) console.error(MESSAGES[lang].recovery(recovery))
    return store
  } catch (error) {
    // A full disk is just when a player needs to export to another one.
    if (purpose === 'read' && isUnwritable(error)) return copyInMemory(folder)
    throw error
  }
}

/** What was written is safe even if the journal can't be. */
function leave(store: Store, { lang }: Spoken): void {
  attempt(() => tidyJournal(store))
  const trouble = readState(store, JOURNAL_TROUBLE)
  if (trouble) console.error(MESSAGES[lang].backup.unprotected(trouble))
}

export function homeOf({ data }: DataFlags): string {
  return resolve(data ?? defaultDataFolder())
}

/** A command that only reads makes no folder and no player. `work` also gets the player's folder. */
export function withHistory<Value>(
  flags: DataFlags,
  purpose: Purpose,
  work: (store: Store, folder: string) => Value,
): Value {
  return explained(flags, homeOf(flags), () => {
    const folder = folderOf(homeOf(flags), flags, purpose)
    return closing(opened(folder, purpose, flags), (store) => {
      const value = work(store, folder)
      if (purpose !== 'read') leave(store, flags)
      return value
    })
  })
}
