import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Reply } from '../bridge/calls'
import { DEFAULT_SETTINGS } from '../bridge/schemas'
import type { Language } from '../messages/language'
import { loadMessages } from '../messages/load'
import { menuTextOf } from '../messages/menu-text'
import type { Desktop } from '../services/context'
import { dialogsForDropped } from '../services/dropped-file'
import { log } from '../services/log'
import { Service } from '../services/service'
import { TemporaryFolder } from '../services/temporary-folder'
import type { Places } from '../services/workers/worker-client'

/* The desktop app's services. Here they load while Chromium starts, and no wait for the disk holds up the window. */

export interface Arrival {
  name: unknown
  input: unknown
  /** When the main process took the call. One that has waited here past midnight still belongs to its day. */
  atMs: number
}

const { folder, resources, version }: Places & { version: string } = workerData
let waitedMs = 0

function answer({ name, input, atMs }: Arrival, dialogs?: Parameters<Service['call']>[2]): Promise<unknown> {
  waitedMs = Date.now() - atMs
  return service.call(name, input, dialogs)
}

const offered = {
  call: (arrival: Arrival) => answer(arrival),
  callWithFile: (arrival: Arrival, dropped: unknown) =>
    TemporaryFolder.during(async (temporary) =>
      temporary.withBareNames(await answer(arrival, dialogsForDropped(dropped, temporary))),
    ),
  menuText: async (language: Language) => menuTextOf(await loadMessages(language)),
  close: () => service.close(),
}

export type DesktopServices = typeof offered

const desktop = createBirpc<Desktop, DesktopServices>(offered, {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
  // A dialog stays open for as long as the player likes.
  timeout: -1,
})
const service = new Service({ folder, resources, version, desktop, nowMs: () => Date.now() - waitedMs })

/** Does the slow part of the page's first calls while Chromium starts: the store, the menu and the likely board. */
async function prepare(): Promise<void> {
  const welcome = (await service.call('welcome', {})) as Reply<'welcome'>
  // Without a store there is still a menu.
  if (!welcome.ok) return desktop.applySettings(DEFAULT_SETTINGS)
  await service.call('openLatest', { game: welcome.value.memory.game ?? welcome.value.game })
}

process.on('uncaughtException', (error) => void log(folder, 'error', error))
void prepare()
