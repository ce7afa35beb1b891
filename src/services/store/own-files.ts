import { existsSync, realpathSync } from 'node:fs'
import { Trouble } from '../trouble'

/** Writing over the open database would destroy it, and even reading it would drop this process's locks. */
export function refuseOwnFile(database: string, path: string): void {
  if (!existsSync(database) || !existsSync(path)) return
  const ours = ['', '-wal', '-shm'].map((side) => realpathSync(database) + side)
  if (ours.includes(realpathSync(path))) throw new Trouble({ code: 'ownDatabase' })
}
