import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import * as v from 'valibot'
import { LONGEST_PLAYER_NAME, PlayerName } from '../bridge/calls/players'
import { isSameName } from '../bridge/same-name'
import { MESSAGES } from '../messages'
import { printable } from '../messages/wording'
import { defaultDataFolder } from '../services/data-folder'
import { addPlayer, playersIn } from '../services/players/folders'
import { ProblemError, problemOf } from '../services/problem-error'
import { checkAndSnapshot } from '../services/store/checked-snapshot'
import { migrate } from '../services/store/migrations'
import { openStore } from '../services/store/open'
import { closing, Store } from '../services/store/store'
import { Failure } from './failure'
import type { Spoken } from './options'

export type DataFlags = Spoken & { data?: string; player?: string }
type Purpose = 'read' | 'write'

/** Turns whatever goes wrong into one line that names the cause. */
function explained<Value>({ lang }: Spoken, path: string, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    if (error instanceof Failure) throw error
    throw new Failure(printable(MESSAGES[lang].problem(problemOf(error, path))))
  }
}

function emptyHistory(): Store {
  const store = new Store(':memory:')
  migrate(store)
  return store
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
  if (purpose === 'write') return createPlayer(home, name, flags)
  throw new ProblemError({
    code: 'noSuchPlayer',
    name,
    names: players.flatMap((player) => player.name ?? []),
  })
}

/** What was written is safe even if this fails. */
function snapshot(store: Store, { lang }: Spoken): void {
  try {
    checkAndSnapshot(store)
  } catch (error) {
    console.error(MESSAGES[lang].terminal.noSnapshot, MESSAGES[lang].problem(problemOf(error, store.path)))
  }
}

/** A command that only reads makes no folder and no player. One that writes ends with a snapshot. */
export function withHistory<Value>(flags: DataFlags, purpose: Purpose, work: (store: Store) => Value): Value {
  const home = resolve(flags.data ?? defaultDataFolder())
  return explained(flags, home, () => {
    const folder = folderOf(home, flags, purpose)
    if (purpose === 'read' && !existsSync(folder)) return closing(emptyHistory(), work)
    const { store, recovery } = openStore(folder)
    if (recovery) console.error(MESSAGES[flags.lang].recovery(recovery))
    return closing(store, () => {
      const value = work(store)
      if (purpose === 'write') snapshot(store, flags)
      return value
    })
  })
}
