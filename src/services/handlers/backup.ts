import type { BACKUP_CALLS } from '../../bridge/calls/backup'
import type { Context } from '../context'
import { undoableResets } from '../store/resets'
import { remember } from '../store/settings'
import type { Handlers } from './handler'

export function backupHandlers(context: Context): Handlers<typeof BACKUP_CALLS> {
  const { files, connection, clock } = context
  return {
    dismissRecovery: () => remember(connection.store, 'recovery', null),
    async exportBackup({ format }, file) {
      const write = await file.save(`full-count-${clock.today()}.${format}`, format)
      const { text, plays } = await context.retry(() => files.run('exportHistory', format))
      return { path: await write(text), plays }
    },
    async importBackup(_, file) {
      const { bytes } = await file.open()
      return context.retry(() => files.run('importBackup', bytes))
    },
    reset: async () => ({ backup: await files.run('resetHistory', clock.now()) }),
    resets: () => undoableResets(connection.store),
    undoReset: ({ name }) => files.run('undoReset', name),
  }
}
