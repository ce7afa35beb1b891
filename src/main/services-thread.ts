import { workerData } from 'node:worker_threads'
import type { SentEvent } from '../bridge/events'
import { DEFAULT_SETTINGS } from '../bridge/schemas'
import { loadMessages, type Language } from '../messages/language'
import { menuTextOf } from '../messages/menu-text'
import type { Desktop } from '../services/context'
import { log } from '../services/log'
import { Service, type Envelope } from '../services/service'
import { offer, type Places } from '../services/threads/thread'

/* The desktop app's services. Here they load while Chromium starts, and no wait for the disk holds up the window. */

/** What this thread asks of the main one. */
export interface Host extends Desktop {
  tellPage(event: SentEvent): void
}

const { folder, resources, version }: Places & { version: string } = workerData

const jobs = {
  call: (name: unknown, input: unknown, envelope: Envelope) => service.call(name, input, envelope),
  menuText: async (language: Language) => menuTextOf(await loadMessages(language)),
  /** Opens the store while Chromium starts, and gives the window its theme and menu. */
  async prepare(): Promise<void> {
    // Without a store there is still a menu.
    if (!(await service.call('welcome', {})).ok) void host.applySettings(DEFAULT_SETTINGS)
  },
  close: () => service.close(),
}

export type ServiceJobs = typeof jobs

const host = offer<Host>(jobs, folder)
const service: Service = new Service({ folder, resources, version, desktop: host })
service.pages.listen((event) => void host.tellPage.asEvent(event))

process.on('uncaughtException', (error) => void log(folder, 'error', error))
