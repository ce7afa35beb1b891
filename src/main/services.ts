import { app, type BrowserWindow } from 'electron'
import { DEFAULT_SETTINGS } from '../bridge/schemas'
import type { Installation } from '../services/installation'
import { log } from '../services/log'
import { Service } from '../services/service'
import { desktopOf } from './desktop'
import { answerCalls } from './ipc'

function closeBeforeQuitting(service: Service, window: BrowserWindow): void {
  // At shutdown Windows ends the app with no `will-quit`. Held back here, it goes on as soon as the app has quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    app.quit()
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    // The last snapshot can take a moment, and a new launch shouldn't be turned away meanwhile.
    app.releaseSingleInstanceLock()
    void service.close().finally(() => setImmediate(() => app.quit()))
  })
}

export function connectServices(window: BrowserWindow, folder: string, { resources }: Installation): void {
  const desktop = desktopOf(window, folder)
  const service = new Service({ folder, resources, version: app.getVersion(), desktop })
  answerCalls(service, window.webContents)
  process.on('uncaughtException', (error) => void log(folder, 'error', error))
  closeBeforeQuitting(service, window)
  // Opens the store and sets the menu ahead of the page. Without a store there is still a menu.
  void service.call('welcome', {}).then(({ ok }) => ok || desktop.applySettings(DEFAULT_SETTINGS))
}
