import { realpathSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import type { BACKUP_CALLS } from '../../bridge/calls/backup'
import { GUEST, type PlayerView } from '../../bridge/calls/players'
import type { SHARING_CALLS } from '../../bridge/calls/sharing'
import { attempt, isUnwritable, ProblemError } from '../problem-error'
import { undoableResets } from '../backup/undoable'
import type { Context } from '../context'
import { playerToName } from '../players/folders'
import { RECOVERY } from '../store/damaged'
import { writeState } from '../store/state'
import type { Handlers } from '.'

/** A name is only text, so a file's name takes nothing of it but letters and digits. */
function inFileName({ id, number, name }: PlayerView): string {
  const words = name?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [id === GUEST ? GUEST : `player-${number}`]
  return [...words.join('-')].slice(0, 40).join('')
}

export function backupHandlers(context: Context): Handlers<typeof BACKUP_CALLS> {
  const { files, connection, clock, surroundings } = context
  return {
    dismissRecovery: () => writeState(connection.store, RECOVERY, undefined),
    async exportBackup({ format }, file) {
      const player = playerToName(surroundings.home, surroundings.folder)
      const name = ['full-count', player && inFileName(player), clock.today()].filter(Boolean).join('-')
      const write = await file.save(`${name}.${format}`, format)
      const exported = await context
        .retry(() => files.run('exportHistory', format))
        .catch((error) =>
          isUnwritable(error) ? files.run('exportUnwritable', format) : Promise.reject(error),
        )
      return { path: await write(exported), plays: exported.plays, player }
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

export function sharingHandlers(context: Context): Handlers<typeof SHARING_CALLS> {
  const { files, safekeeping, surroundings } = context
  let chosen: string | undefined

  return {
    async chooseSharedFolder({ typed = '' }) {
      // Explorer's "Copy as path" adds the quotes.
      const path = surroundings.desktop
        ? await surroundings.desktop.pickFolder()
        : typed.trim().replace(/^"(.*)"$/, '$1')
      if (path === undefined) throw new ProblemError({ code: 'cancelled' })
      const folder = isAbsolute(path) ? attempt(() => realpathSync(path)) : undefined
      if (folder === undefined) throw new ProblemError({ code: 'noSuchFolder', folder: path })
      const found = await context.retry(() => files.run('lookInto', folder))
      chosen = folder
      return { folder, found }
    },
    startSharing({ folder, joins }) {
      // The page may name no place on the disk that the player didn't choose.
      if (folder !== chosen && folder !== safekeeping.sharedFolder)
        throw new ProblemError({ code: 'badCall' })
      return safekeeping.share(folder, joins)
    },
    stopSharing: () => safekeeping.stopSharing(),
  }
}
