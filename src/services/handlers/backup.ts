import type { BACKUP_CALLS } from '../../bridge/calls/backup'
import type { Context } from '../context'
import { undoableResets } from '../store/resets'
import { remember } from '../store/settings'
import type { Handlers } from './handler'

export function backupHandlers({ historyWorker, connection, clock }: Context): Handlers<typeof BACKUP_CALLS> {
  return {
    dismissRecovery: () => remember(connection.store, 'recovery', null),
    exportBackup: async (_, path) => ({ path, plays: await historyWorker.run('exportHistory', path) }),
    importBackup: (_, path) => historyWorker.run('importBackup', path),
    reset: async () => ({ backup: await historyWorker.run('resetHistory', clock.now()) }),
    resets: () => undoableResets(connection.store),
    undoReset: ({ name }) => historyWorker.run('undoReset', name),
  }
}
