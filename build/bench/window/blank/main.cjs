/* The yardstick: a page that answers a key. It is given the app's switches, and like the app has no default menu and no spell checker. */
/* eslint-disable @typescript-eslint/no-require-imports -- The app's own main process is CommonJS too. */
const { app, BrowserWindow, Menu } = require('electron')

Menu.setApplicationMenu(null)
app.on('session-created', (session) => session.setSpellCheckerLanguages([]))
void app.whenReady().then(() => new BrowserWindow({ width: 1180, height: 780 }).loadFile('index.html'))
