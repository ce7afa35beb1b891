import type { Page } from '@playwright/test'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { dropFromDisk } from './support/drop'
import { expect, test } from './support/fixtures'
import { ROOT, type Running } from './support/launch'
import { enter, playedRows } from './support/player'

const BACKUP = join(ROOT, 'src/testing/fixtures/backup-v1.json')
const BAD_CALL = { ok: false, refusal: { code: 'badCall' } }

function call(page: Page, name: string, input: object): Promise<unknown> {
  return page.evaluate(([name, input]) => Reflect.get(window, 'fullCount').call(name, input), [name, input])
}

/** Answers the native dialogs in turn: with a path, a button's label, or `null` to dismiss. Gives what they showed. */
async function scriptDialogs({ electron }: Running, ...answers: (string | null)[]) {
  const shown = await electron.evaluateHandle(({ dialog }, answers) => {
    const shown: string[] = []
    const next = (text: string) => (shown.push(text), answers.shift())
    Object.assign(dialog, {
      showOpenDialog: async (_, { defaultPath }) => ({ filePaths: [next(defaultPath)].filter(Boolean) }),
      async showSaveDialog(_, { defaultPath }) {
        const filePath = next(defaultPath)
        return { canceled: !filePath, filePath }
      },
      showMessageBox: async (_, { message, buttons }) => ({ response: buttons.indexOf(next(message)) }),
    })
    return shown
  }, answers)
  return () => shown.jsonValue()
}

test('an export adds its extension, and then asks before it replaces a file', async ({
  app,
  page,
  scratch,
}) => {
  const [typed, path] = [join(scratch, 'mine'), join(scratch, 'mine.json')]
  const question = '“mine.json” already exists. Replace it?'
  writeFileSync(path, 'precious')
  // An empty history replaces no file.
  await enter(page, '123')
  await expect(playedRows(page)).toHaveCount(1)
  const refused = await scriptDialogs(app, typed, 'Choose another name', null)
  expect(await call(page, 'exportBackup', { format: 'json' })).toEqual({
    ok: false,
    refusal: { code: 'cancelled' },
  })
  expect((await refused()).slice(1)).toEqual([question, path])
  expect(readFileSync(path, 'utf8')).toBe('precious')

  await scriptDialogs(app, typed, 'Replace')
  expect(await call(page, 'exportBackup', { format: 'json' })).toMatchObject({ value: { path } })
  expect(JSON.parse(readFileSync(path, 'utf8')).format).toBe('full-count')

  // The system's dialog has asked about the first of these, and the second is new.
  const unasked = await scriptDialogs(app, path, typed)
  await call(page, 'exportBackup', { format: 'json' })
  expect(await call(page, 'exportBackup', { format: 'csv' })).toMatchObject({
    value: { path: `${typed}.csv` },
  })
  expect(await unasked()).toHaveLength(2)
})

test('import opens where export saved, also after a restart', async ({ app, launch, scratch }) => {
  const backups = join(scratch, '내 백업')
  mkdirSync(backups)
  await scriptDialogs(app, join(backups, 'mine.json'))
  await call(app.page, 'exportBackup', { format: 'json' })
  await app.electron.close()

  const again = await launch()
  const shown = await scriptDialogs(again, null)
  await call(again.page, 'importBackup', {})
  expect(await shown()).toEqual([backups])
})

test('the choice of a shared folder starts in the home folder', async ({ app, page }) => {
  const shown = await scriptDialogs(app, null)
  await call(page, 'chooseSharedFolder', {})
  expect(await shown()).toEqual([homedir()])
})

/** Drops the file past the screen's own handler, and makes the call on it. */
async function callOnDropped(page: Page, path: string, name: string, input: object): Promise<unknown> {
  const caught = await page.evaluateHandle(() => ({
    file: new Promise((resolve) => {
      const take = (event: DragEvent) => {
        event.preventDefault()
        event.stopImmediatePropagation()
        resolve(event.dataTransfer.files[0])
      }
      addEventListener('drop', take, { capture: true, once: true })
    }),
  }))
  await dropFromDisk(page, path)
  return caught.evaluate(
    async ({ file }, [name, input]) => Reflect.get(window, 'fullCount').callWithFile(name, input, await file),
    [name, input],
  )
}

test('a dropped file is read where it lies, and never written', async ({ page, scratch, folder }) => {
  const path = join(scratch, 'dropped.json')
  copyFileSync(BACKUP, path)
  expect(await callOnDropped(page, path, 'importBackup', {})).toMatchObject({
    ok: true,
    value: { unchanged: 0 },
  })
  expect(await callOnDropped(page, path, 'exportBackup', { format: 'json' })).toEqual(BAD_CALL)
  expect(readFileSync(path)).toEqual(readFileSync(BACKUP))
  // A copy would not be known for the open database.
  expect(await callOnDropped(page, join(folder, 'history.sqlite'), 'importBackup', {})).toMatchObject({
    refusal: { code: 'ownDatabase' },
  })
})

test('the page can’t name a path: a File of its own making gives only its own bytes', async ({ page }) => {
  const [named, filled, faked, bare] = await page.evaluate(
    async ([path, text]) => {
      const bridge = Reflect.get(window, 'fullCount')
      const open = (file: unknown) => bridge.callWithFile('importBackup', {}, file).catch(() => 'thrown')
      return [
        await open(Object.assign(new File([], path), { path })),
        await open(new File([text], 'backup.json')),
        await open({ path }),
        await open(path),
      ]
    },
    [BACKUP, readFileSync(BACKUP, 'utf8')],
  )
  expect(named).toEqual({ ok: false, refusal: { code: 'fileEmpty' } })
  expect(filled).toMatchObject({ ok: true, value: { unchanged: 0 } })
  expect([faked, bare]).toEqual(['thrown', 'thrown'])
})
