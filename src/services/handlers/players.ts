import { GUEST, type PLAYER_CALLS } from '../../bridge/calls/players'
import type { Context } from '../context'
import * as folders from '../players/folders'
import { makeGuestFolder } from '../players/guests'
import { ProblemError } from '../problem-error'
import { attempt } from '../attempt'
import { openStore } from '../store/open'
import { chosenSettings, saveSettings } from '../store/settings'
import { closing } from '../store/store'
import type { Handlers } from './handler'

export function playerHandlers({
  surroundings,
  connection,
  historyWorker,
}: Context): Handlers<typeof PLAYER_CALLS> {
  const { players } = surroundings

  /** A newcomer starts in the language that the screen is in. It is a courtesy, and never stops them. */
  function passLanguageTo(folder: string): void {
    attempt(() => {
      const { language } = chosenSettings(connection.store)
      if (language) closing(openStore(folder).store, (store) => saveSettings(store, { language }))
    })
  }

  async function switchTo(player: folders.Player): Promise<void> {
    folders.rememberCurrent(players.home, player)
    await players.switchTo(player)
  }

  async function admitGuest(): Promise<void> {
    const folder = makeGuestFolder(players.home)
    passLanguageTo(folder)
    await players.switchTo({ id: GUEST, folder })
  }

  return {
    players: () => ({
      players: folders.playersIn(players.home).map(({ id, number, name }) => ({ id, number, name })),
      current: players.current,
    }),
    addPlayer: ({ name }) => passLanguageTo(folders.addPlayer(players.home, name).folder),
    renamePlayer: ({ id, name }) => folders.renamePlayer(players.home, id, name),
    async switchPlayer({ id }) {
      if (id === players.current) return
      await (id === GUEST ? admitGuest() : switchTo(folders.playerWithId(players.home, id)))
    },
    async removePlayer({ id }) {
      const player = folders.playerWithId(players.home, id)
      const other = folders.playersIn(players.home).find((other) => other.id !== id)
      if (!other) throw new ProblemError({ code: 'lastPlayer' })
      const wasPlaying = id === players.current
      if (wasPlaying) await players.switchTo(other)
      try {
        const backup = await historyWorker.run('backUpPlayer', players.home, player.folder)
        folders.removePlayer(players.home, player)
        return { backup }
      } catch (error) {
        if (wasPlaying) await players.switchTo(player)
        throw error
      } finally {
        if (wasPlaying) await historyWorker.drain()
      }
    },
  }
}
