/*
 * Loaded into the main process of a window under test, before its app. A debugger would add a start-up
 * cost of its own to both sides of each ratio, and flatter it.
 */
/* eslint-disable @typescript-eslint/no-require-imports -- Electron’s `-r` loads only CommonJS. */
const { app, dialog } = require('electron')
const { readFileSync } = require('node:fs')

/** @typedef {import('./launch').Order} Order */

/** @type {(page: Electron.WebContents, order: Order) => Promise<unknown>} */
async function obey(page, order) {
  if (order === 'quit') return app.quit()
  if (order === 'metrics') return app.getAppMetrics()
  if ('pick' in order) {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [order.pick] })
    return
  }
  if ('script' in order) return page.mainFrame.executeJavaScript(order.script)
  for (const keyCode of order.keys)
    for (const type of /** @type {const} */ (['keyDown', 'keyUp'])) page.sendInputEvent({ type, keyCode })
}

app.once('web-contents-created', (_event, page) =>
  page.once('dom-ready', () => {
    void page.mainFrame.executeJavaScript(readFileSync(`${__dirname}/probe.js`, 'utf8'))
    process.on('message', (order) =>
      obey(page, /** @type {Order} */ (order)).then(
        (value) => process.send?.({ value }),
        (error) => process.send?.({ error: String(error) }),
      ),
    )
    process.send?.({})
  }),
)
process.once('disconnect', () => app.quit())
