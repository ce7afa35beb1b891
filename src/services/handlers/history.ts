import type { Context } from '../context'
import { refuseOwnFile } from '../store/own-files'
import { ProblemError } from '../problem-error'
import type { Handlers } from './handler'

type Names = 'prepareStats' | 'stats' | 'history' | 'exportBackup' | 'importBackup' | 'reset'

async function chosen(dialog: Promise<string | undefined>): Promise<string> {
  const path = await dialog
  if (path === undefined) throw new ProblemError({ code: 'cancelled' })
  return path
}

export async function fileToRead(context: Context, kind: 'backup' | 'list'): Promise<string> {
  const path = await chosen(context.desktop.pickFile(kind))
  refuseOwnFile(context.connection.store.path, path)
  return path
}

export function historyHandlers(context: Context): Pick<Handlers, Names> {
  const { historyWorker, clock } = context
  return {
    prepareStats: () => historyWorker.run('wake'),
    stats: ({ filter }) => historyWorker.run('stats', filter, clock.today()),
    history: ({ filter, search, page }) => historyWorker.run('history', filter, search, page),
    async exportBackup({ format }) {
      const picked = await chosen(
        context.desktop.pickSavePath(`full-count-${clock.today()}.${format}`, format),
      )
      const path = picked.toLowerCase().endsWith(`.${format}`) ? picked : `${picked}.${format}`
      return { path, plays: await historyWorker.run('exportHistory', path) }
    },
    importBackup: async () => historyWorker.run('importBackup', await fileToRead(context, 'backup')),
    reset: async () => ({ backup: await historyWorker.run('resetHistory') }),
  }
}
