import { chmodSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { numbersOf } from '../../domain/games/baseball/numbers'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { MESSAGES } from '../../messages'
import { App } from '../../testing/app'
import { scratchFile } from '../../testing/scratch'
import { databasePath, Store } from './store'

/** Permissions don't bind root, so root gives way to an ordinary user for the while. */
async function whileReadOnly<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const isRoot = process.geteuid?.() === 0
  chmodSync(dirname(folder), 0o755)
  chmodSync(databasePath(folder), 0o444)
  chmodSync(folder, 0o555)
  if (isRoot) process.seteuid?.(65534)
  try {
    return await work()
  } finally {
    if (isRoot) process.seteuid?.(0)
    chmodSync(folder, 0o755)
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o755)
  }
}

test('on a full disk a guess is refused, not shown, and can be made again later', async () => {
  const app = new App()
  const { id } = await app.challenge(CLASSIC, '987')
  // SQLite fails at its own limit just as it does at the disk's.
  const writes = vi.spyOn(Store.prototype, 'write')
  onTestFinished(() => writes.mockRestore())
  await app.ask('guess', { id, text: '986' })
  const store = writes.mock.contexts[0] as Store
  store.exec('PRAGMA max_page_count = 1')
  const answered = ['986']
  let refusal
  for (const text of numbersOf(CLASSIC)) {
    if ((refusal = await app.refusal('guess', { id, text }))) break
    answered.push(text)
  }
  expect(refusal && MESSAGES.en.problem(refusal)).toContain(
    `The disk is full, so nothing was saved to ${app.folder}`,
  )
  expect((await app.ask('openPlay', { id })).clues.map(({ guess }) => guess)).toEqual(answered)
  store.exec('PRAGMA max_page_count = 100000')
  expect((await app.ask('guess', { id, text: '987' })).ending?.outcome).toBe('won')
})

test('in a read-only folder a guess is refused, not shown, and can be made again later', async () => {
  const app = new App()
  const board = await app.challenge(CLASSIC, '713', '123')
  await app.close()
  const refusal = await whileReadOnly(app.folder, () => app.refusal('guess', { id: board.id, text: '713' }))
  expect(refusal).toEqual({ code: 'readOnly', path: app.folder })
  expect(await app.ask('openPlay', { id: board.id })).toEqual(board)
  expect((await app.play(board, '713')).ending?.outcome).toBe('won')
})

test('a file in the folder’s place is named as the cause', async () => {
  const path = scratchFile('data', 'a file')
  expect(await new App(path).refusal('welcome', {})).toEqual({ code: 'noFolder', path })
})

test('a reset whose backup can’t be written deletes nothing', async () => {
  const app = new App()
  await app.challenge(CLASSIC, '713', '713')
  writeFileSync(join(app.folder, 'backups'), 'in the way')
  expect(await app.refusal('reset', {})).toMatchObject({ code: 'noFolder' })
  expect((await app.statistics()).played).toBe(1)
})
