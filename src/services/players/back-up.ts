import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { exportHistory } from '../backup'
import { fileStamp } from '../clock'
import { openStore } from '../store/open'
import { closing } from '../store/store'
import { syncFolder } from '../whole-file'

/** For a player who isn't playing. Gives the backup's path, which is in the data folder's own `backups`. */
export function backUpPlayer(home: string, folder: string): string {
  const path = join(home, 'backups', `removed-player-${fileStamp()}.json`)
  mkdirSync(join(home, 'backups'), { recursive: true })
  syncFolder(home)
  closing(openStore(folder).store, (store) => exportHistory(store, path))
  return path
}
