import { ipcMain, type WebContents } from 'electron'
import { FILE_CHANNEL } from '../bridge/file-transfer'
import { CALL_CHANNEL } from '../bridge/transport'
import { refuse } from '../domain/result'
import type { FileDialogs } from '../services/context'
import { ProblemError } from '../services/problem-error'
import type { Service } from '../services/service'
import { TemporaryFolder } from '../services/temporary-folder'
import { isFromPage } from './hardening'

const BAD_CALL = { code: 'badCall' } as const

/** `dropped` is what the preload script found out about the file: its path, or else its name and bytes. */
function dialogsFor(dropped: unknown, folder: TemporaryFolder): FileDialogs {
  const { path, fileName, bytes }: Record<string, unknown> = Object(dropped)
  return {
    async pickFile() {
      if (typeof path === 'string') return path
      if (typeof fileName !== 'string' || !(bytes instanceof ArrayBuffer)) throw new ProblemError(BAD_CALL)
      return folder.copy(fileName, [new Uint8Array(bytes)])
    },
    // A dropped file is read, and never written over.
    pickSavePath: () => Promise.reject(new ProblemError(BAD_CALL)),
  }
}

export function answerCalls(service: Service, page: WebContents): void {
  const answer = (channel: string, work: (...values: unknown[]) => unknown): void =>
    ipcMain.handle(channel, (event, ...values) =>
      isFromPage(event, page) ? work(...values) : refuse(BAD_CALL),
    )
  answer(CALL_CHANNEL, (name, input) => service.call(name, input))
  answer(FILE_CHANNEL, (name, input, dropped) =>
    TemporaryFolder.during(async (folder) =>
      folder.withBareNames(await service.call(name, input, dialogsFor(dropped, folder))),
    ),
  )
}
