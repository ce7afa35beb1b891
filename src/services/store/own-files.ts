import { existsSync, realpathSync } from 'node:fs'
import { ProblemError } from '../problem-error'

/** Writing over the open database would destroy it, and even reading it would drop this process's locks. */
export function refuseOwnFile(database: string, path: string): void {
  if (!existsSync(database) || !existsSync(path)) return
  const ours = ['', '-wal', '-shm'].map((side) => realpathSync(database) + side)
  if (ours.includes(realpathSync(path))) throw new ProblemError({ code: 'ownDatabase' })
}
