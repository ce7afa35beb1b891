import { app, Menu } from 'electron'
import { installationAround } from '../services/installation'
import { log } from '../services/log'
import { desktopOf } from './desktop'
import { harden, serveScreens } from './hardening'
import { claimDataFolder } from './data-folder'
import { answerCalls, closeBeforeQuitting, startServices, type ServicesThread } from './services'
import { openWindow } from './window'

const installation = installationAround(__dirname)

async function start(folder: string): Promise<void> {
  const opened = app.whenReady().then(() => {
    serveScreens(installation.screens)
    return openWindow(folder, installation)
  })
  const desktop = opened.then((window) =>
    desktopOf(window, folder, (language) => thread.run('menuText', language)),
  )
  const thread: ServicesThread = startServices({ folder, resources: installation.resources }, desktop)
  harden()
  // Spares Electron building its default menu. Ours follows, in the player's language.
  Menu.setApplicationMenu(null)
  // Windows then takes the window and the installer's shortcut for one app.
  if (process.platform === 'win32') app.setAppUserModelId('app.fullcount.desktop')
  const window = await opened
  answerCalls(thread, window.webContents)
  closeBeforeQuitting(thread, window)
  process.on('uncaughtException', (error) => void log(folder, 'error', error))
}

const folder = claimDataFolder()
if (folder) void start(folder)
else app.quit()
