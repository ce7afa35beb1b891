import { createBirpc, type BirpcReturn } from 'birpc'
import { app, type BrowserWindow } from 'electron'
import type { Worker } from 'node:worker_threads'
import type { Desktop } from '../services/context'
import { log } from '../services/log'
import type { DesktopServices } from './services-worker'
import spawnServices from './services-worker?nodeWorker'
import type { Places } from '../services/workers/worker-client'

type Remote = BirpcReturn<DesktopServices, Desktop>

/** The thread that answers the page's calls. If it dies, the next call starts another. */
export class ServicesThread {
  private running?: { worker: Worker; remote: Remote }

  /** `desktop` comes with the window. What the thread asks of it waits until then. */
  constructor(
    private readonly places: Places,
    private readonly desktop: Promise<Desktop>,
  ) {
    this.running = this.start()
  }

  get services(): Remote {
    return (this.running ??= this.start()).remote
  }

  private start(): { worker: Worker; remote: Remote } {
    const worker = spawnServices({ workerData: { ...this.places, version: app.getVersion() } })
    const remote = createBirpc<DesktopServices, Desktop>({} as Desktop, {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.on('message', receive),
      resolver: async (name) => (await this.desktop)[name as keyof Desktop],
      timeout: -1,
    })
    worker.on('error', (error) => void log(this.places.folder, 'error', error))
    worker.on('exit', () => {
      this.running = undefined
      remote.$close()
    })
    return { worker, remote }
  }

  async close(): Promise<void> {
    await this.running?.remote.close().catch(() => undefined)
    await this.running?.worker.terminate()
  }
}

export function closeBeforeQuitting(thread: ServicesThread, window: BrowserWindow): void {
  // At shutdown Windows ends the app with no `will-quit`. Held back here, it goes on as soon as the app has quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    app.quit()
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    // The last snapshot can take a moment, and a new launch shouldn't be turned away meanwhile.
    app.releaseSingleInstanceLock()
    void thread.close().finally(() => setImmediate(() => app.quit()))
  })
}
