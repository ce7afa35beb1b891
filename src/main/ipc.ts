import { ipcMain, type WebContents } from 'electron'
import { FILE_CHANNEL } from '../bridge/file-transfer'
import { CALL_CHANNEL } from '../bridge/transport'
import { refuse } from '../domain/result'
import type { Arrival } from './services-worker'
import { isFromPage } from './hardening'
import type { ServicesThread } from './services'

export function answerCalls(thread: ServicesThread, page: WebContents): void {
  const answer = (channel: string, work: (arrival: Arrival, dropped: unknown) => unknown): void =>
    ipcMain.handle(channel, (event, name, input, dropped) =>
      isFromPage(event, page)
        ? work({ name, input, atMs: Date.now() }, dropped)
        : refuse({ code: 'badCall' }),
    )
  answer(CALL_CHANNEL, (arrival) => thread.services.call(arrival))
  answer(FILE_CHANNEL, (arrival, dropped) => thread.services.callWithFile(arrival, dropped))
}
