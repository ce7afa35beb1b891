import type { BACKUP_CALLS } from '../../bridge/calls/backup'
import type { Context } from '../context'
import { remember } from '../store/settings'
import type { Handlers } from './handler'

export function backupHandlers({ historyWorker, connection }: Context): Handlers<typeof BACKUP_CALLS> {
  return {
    dismissRecovery: () => remember(connection.store, 'recovery', null),
    exportBackup: async (_, path) => ({ path, plays: await historyWorker.run('exportHistory', path) }),
    importBackup: (_, path) => historyWorker.run('importBackup', path),
    reset: async () => ({ backup: await historyWorker.run('resetHistory') }),
  }
}
