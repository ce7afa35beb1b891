import { app, Menu } from 'electron'
import { installationAround } from '../services/installation'
import { harden, serveScreens } from './hardening'
import { claimDataFolder } from './instance'
import { openWindow } from './window'

const installation = installationAround(__dirname)

async function start(folder: string): Promise<void> {
  harden()
  // Spares Electron building its default menu. Ours follows, in the player's language.
  Menu.setApplicationMenu(null)
  // Windows then takes the window and the installer's shortcut for one app.
  if (process.platform === 'win32') app.setAppUserModelId('app.fullcount.desktop')
  await app.whenReady()
  serveScreens(installation.screens)
  const window = openWindow(folder, installation)
  // The services load while the page's process starts.
  const { connectServices } = await import('./services')
  connectServices(window, folder, installation)
}

const folder = claimDataFolder()
if (folder) void start(folder)
else app.quit()
