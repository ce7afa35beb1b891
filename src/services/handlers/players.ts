import { GUEST, type PLAYER_CALLS } from '../../bridge/calls/players'
import type { Sessions } from '../sessions'
import * as folders from '../players/folders'
import { makeGuestFolder } from '../players/guests'
import { isRemoved, profileOf } from '../players/profile'
import { attempt, ProblemError } from '../problem-error'
import { openStore } from '../store/open'
import { chosenSettings, saveSettings } from '../store/settings'
import { closing } from '../store/store'
import type { Handlers } from '.'

export function playerHandlers(sessions: Sessions): Handlers<typeof PLAYER_CALLS> {
  const { home } = sessions.current.context.surroundings
  const playing = (): string => sessions.current.context.surroundings.player

  /** A newcomer starts in the language that the screen is in. It is a courtesy, and never stops them. */
  function passLanguageTo(folder: string): void {
    attempt(() => {
      const { language } = chosenSettings(sessions.current.context.connection.store)
      if (language) closing(openStore(folder).store, (store) => saveSettings(store, { language }, true))
    })
  }

  async function switchTo(player: folders.Player): Promise<void> {
    folders.rememberCurrent(home, player)
    await sessions.switchTo(player)
  }

  async function admitGuest(): Promise<void> {
    const folder = makeGuestFolder(home)
    passLanguageTo(folder)
    await sessions.switchTo({ id: GUEST, folder })
  }

  return {
    players: () => ({
      players: folders.playersIn(home).map(({ id, number, name }) => ({ id, number, name })),
      current: playing(),
      joinsTables: profileOf(sessions.current.context.surroundings.folder).joinsTables,
    }),
    addPlayer({ name, settings }) {
      const { folder } = folders.addPlayer(home, name)
      passLanguageTo(folder)
      if (settings) closing(openStore(folder).store, (store) => saveSettings(store, settings))
    },
    renamePlayer: ({ id, name }) => folders.renamePlayer(home, id, name),
    async switchPlayer({ id }) {
      if (id === playing()) return
      await (id === GUEST ? admitGuest() : switchTo(folders.playerWithId(home, id)))
    },
    async removePlayer({ id }) {
      const player = folders.playerWithId(home, id)
      const other = folders.playersIn(home).find((other) => other.id !== id)
      if (!other) throw new ProblemError({ code: 'lastPlayer' })
      const wasPlaying = id === playing()
      if (wasPlaying) await sessions.switchTo(other)
      try {
        return { backup: await sessions.current.context.files.run('removePlayer', home, player) }
      } catch (error) {
        if (wasPlaying && !isRemoved(player.folder)) await sessions.switchTo(player)
        throw error
      }
    },
  }
}
