import { backUp } from '../backup/reset'
import { openStore } from '../store/open'
import { closing } from '../store/store'
import { deleteHistoryOf, type Player } from './folders'
import { changeProfile } from './profile'

/** For a player who isn't playing here. Gives the path of their backup, which is in the data folder's own `backups`. */
export function removePlayer(home: string, player: Player): string {
  // One transaction, so that a guess in another process is either in the backup or refused.
  const { path } = closing(openStore(player.folder).store, (store) =>
    store.write(() => {
      const backup = backUp(store, home, 'removed-player')
      changeProfile(player.folder, { removed: true, sharedFolder: undefined })
      return backup
    }),
  )
  deleteHistoryOf(home, player)
  return path
}
