/* The yardstick: Electron's defaults and a page that answers a key. It is only kept off the network, as the app is. */
/* eslint-disable @typescript-eslint/no-require-imports -- Electron 25 loads no ES modules. */
const { app, BrowserWindow, Menu } = require('electron')

app.commandLine.appendSwitch('no-proxy-server')
if (app.commandLine.hasSwitch('lean')) {
  Menu.setApplicationMenu(null)
  app.disableHardwareAcceleration()
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess,NetworkServiceInProcess2')
}
app.on('session-created', (session) => session.setSpellCheckerLanguages([]))
void app.whenReady().then(() => new BrowserWindow({ width: 1180, height: 780 }).loadFile('index.html'))
