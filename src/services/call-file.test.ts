import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { App } from '../testing/app'
import { scratchFile, scratchFolder } from '../testing/scratch'

const MEGABYTE = Buffer.alloc(2 ** 20)

test.each([
  ['importBackup', { code: 'fileTooLarge', limitMb: 500 }],
  ['pickList', { code: 'fileTooLarge', limitMb: 20 }],
  ['readResults', { code: 'chatTooLarge', limitMb: 200 }],
] as const)('%s refuses a huge file unread', async (name, refusal) => {
  const [app, chunks] = [new App(), vi.fn()]
  const size = refusal.limitMb * 2 ** 20 + 1
  expect(await app.send(name, {}, { file: { name: 'huge', size, chunks } })).toEqual({ ok: false, refusal })
  expect(chunks).not.toHaveBeenCalled()
  truncateSync((app.picked = scratchFile('huge', '')), size)
  expect(await app.refusal(name, {})).toEqual(refusal)
})

test('a file of unknown size is read only up to the limit', async () => {
  let sent = 0
  function* chunks() {
    for (; ; sent++) yield MEGABYTE
  }
  const reply = await new App().send('pickList', {}, { file: { name: 'pipe', size: 0, chunks } })
  expect([reply, sent]).toEqual([{ ok: false, refusal: { code: 'fileTooLarge', limitMb: 20 } }, 20])
})

test('a file that is missing, empty or a folder is refused for that reason', async () => {
  const [app, folder] = [new App(), scratchFolder()]
  const paths = {
    fileMissing: join(folder, 'gone'),
    fileEmpty: scratchFile('empty', ''),
    fileUnreadable: folder,
  }
  for (const [code, path] of Object.entries(paths)) {
    app.picked = path
    expect(await app.refusal('importBackup', {})).toEqual({ code })
  }
})

test('closing a chat’s dialog cancels a file that is still coming in', async () => {
  const app = new App()
  async function* chunks() {
    yield MEGABYTE
    await app.ask('closeResults', {})
    yield MEGABYTE
  }
  const reply = await app.send('readResults', {}, { file: { name: 'chat.txt', size: 0, chunks } })
  expect(reply).toEqual({ ok: false, refusal: { code: 'cancelled' } })
})
