import { app, ipcMain, type BrowserWindow, type WebContents } from 'electron'
import { CALL_CHANNEL } from '../bridge/transport'
import { refuse } from '../domain/result'
import type { Carried } from '../services/call-file'
import { log } from '../services/log'
import { Thread, type Places } from '../services/threads/thread'
import { isFromPage } from './hardening'
import type { Host, ServiceJobs } from './services-thread'
import spawnServices from './services-thread?nodeWorker'

export type ServicesThread = Thread<ServiceJobs>

/** `host` comes with the window. What the thread asks of it waits until then. */
export function startServices(places: Places, host: Promise<Host>): ServicesThread {
  const { folder } = places
  const spawn = (): ReturnType<typeof spawnServices> =>
    spawnServices({ workerData: { ...places, version: app.getVersion() } }).on('error', (error) =>
      log(folder, 'error', error),
    )
  const thread = new Thread<ServiceJobs>({ spawn, folder, offered: host })
  // If the thread dies of this, the page's first call starts another.
  thread.run('prepare').catch(() => undefined)
  return thread
}

/** What the preload script found out about a dropped file: its path, or else its name and bytes. */
function droppedFile(dropped: unknown): Carried['file'] {
  const { path, name, bytes }: Record<string, unknown> = Object(dropped)
  if (typeof path === 'string') return { path }
  return typeof name === 'string' && bytes instanceof ArrayBuffer ? { name, bytes } : undefined
}

export function answerCalls(thread: ServicesThread, page: WebContents): void {
  ipcMain.handle(CALL_CHANNEL, (event, name, input, dropped) =>
    isFromPage(event, page)
      ? thread.run('call', name, input, { page: 'window', atMs: Date.now(), file: droppedFile(dropped) })
      : refuse({ code: 'badCall' }),
  )
}

export async function closeServices(thread: ServicesThread): Promise<void> {
  await thread.run('close').catch(() => undefined)
  await thread.stop()
}

export function closeBeforeQuitting(thread: ServicesThread, window: BrowserWindow): void {
  // At shutdown Windows ends the app with no `will-quit`. Held back here, it goes on as soon as the app has quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    app.quit()
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    // The last exchange with a shared folder can take a moment, and a new launch shouldn't be turned away meanwhile.
    app.releaseSingleInstanceLock()
    void closeServices(thread).finally(() => setImmediate(() => app.quit()))
  })
}
