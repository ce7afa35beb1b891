import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { App } from '../../testing/app'
import { dailiesBackup } from '../../testing/histories'

test('each of two resets can be undone after a restart, and later plays stay', async () => {
  const app = new App()
  for (const [count, first] of [
    [5, 0],
    [3, 10],
  ]) {
    await app.import(dailiesBackup(count, first))
    await app.ask('reset', {})
  }
  await app.ask('reset', {})
  await app.import(dailiesBackup(1, 20))
  await app.close()
  const [second, first, ...others] = await app.ask('resets', {})
  expect([second.plays, first.plays, others]).toEqual([3, 5, []])
  expect(await app.ask('undoReset', { name: first.name })).toMatchObject({ added: 5 })
  await app.close()
  expect([(await app.statistics()).played, await app.ask('resets', {})]).toEqual([6, [second]])
  await app.ask('undoReset', { name: second.name })
  expect((await app.statistics()).played).toBe(9)
})

test('an undo doesn’t bring back a list that was deleted since', async () => {
  const app = new App()
  const { id } = await app.addList('Fruit', ['apple'])
  await app.import(dailiesBackup(1))
  await app.ask('reset', {})
  await app.ask('deleteList', { id })
  await app.ask('undoReset', { name: (await app.ask('resets', {}))[0].name })
  expect((await app.ask('welcome', {})).lists).toMatchObject([{ size: 0 }])
})

test('an undo is offered only while its backup is there, and reads no other file', async () => {
  const app = new App()
  await app.import(dailiesBackup(1))
  rmSync((await app.ask('reset', {})).backup)
  expect(await app.ask('resets', {})).toEqual([])
  expect(await app.refusal('undoReset', { name: '../other.json' })).toEqual({ code: 'cancelled' })
})
