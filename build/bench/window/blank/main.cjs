/* The yardstick: Electron's defaults and a page that answers a key. It is only kept off the network, as the app is. */
/* eslint-disable @typescript-eslint/no-require-imports -- Electron 25 loads no ES modules. */
const { app, BrowserWindow } = require('electron')

app.commandLine.appendSwitch('no-proxy-server')
app.on('session-created', (session) => session.setSpellCheckerLanguages([]))
void app.whenReady().then(() => new BrowserWindow({ width: 1180, height: 780 }).loadFile('index.html'))
