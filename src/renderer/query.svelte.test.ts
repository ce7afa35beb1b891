import { tick } from 'svelte'
import { afterEach, expect, test, vi } from 'vitest'
import { app } from './app.svelte'
import { askEarly, query } from './query.svelte'

const calls = vi.hoisted(() => [])
const events = await vi.hoisted(async () => new (await import('node:events')).EventEmitter())
vi.mock('./app.svelte', () => ({ app: {} }))
vi.mock('./bridge', () => ({
  on: (name, listener) => (events.on(name, listener), () => events.off(name, listener)),
  call: (name, input) => new Promise((reply) => calls.push({ name, input, reply })),
}))

let close

afterEach(() => {
  close()
  calls.length = 0
  app.problem = undefined
})

/** A screen that searches the history. */
async function open(options) {
  const screen = $state({ search: 'a' })
  let found
  close = $effect.root(() => {
    found = query('history', () => (screen.search ? { search: screen.search } : undefined), options)
  })
  await tick()
  const search = (text) => ((screen.search = text), tick())
  return { found, search }
}

async function reply(result) {
  calls.at(-1).reply(result)
  await new Promise(setImmediate)
}

const answer = (value) => reply({ ok: true, value })
const searched = () => calls.map(({ input }) => input.search)

test('one call is out at a time, and the reply to an outdated question is never shown', async () => {
  const heard = []
  const { found, search } = await open({ onanswer: (_, value) => heard.push(value) })
  await search('ab')
  await search('abc')
  await answer('for a')
  expect([found.value, found.pending, searched()]).toEqual([undefined, true, ['a', 'abc']])
  await answer('for abc')
  expect([found.value, found.pending, heard]).toEqual(['for abc', false, ['for a', 'for abc']])
})

test('an answer stays while the next is on its way, but is no longer current', async () => {
  const { found, search } = await open()
  await answer('for a')
  await search('b')
  expect([found.value, found.current]).toEqual(['for a', undefined])
  await search('')
  await answer('for b')
  expect([found.value, searched()]).toEqual(['for a', ['a', 'b']])
})

test('a changed history asks again without flicker, and an equal answer redraws nothing', async () => {
  const { found } = await open({ refreshOn: 'reviewed' })
  const first = { total: 1 }
  await answer(first)
  events.emit('changed')
  await tick()
  expect([found.current, calls.length]).toEqual([first, 2])
  await answer({ total: 1 })
  expect(found.value).toBe(first)
  events.emit('reviewed')
  await tick()
  await answer({ total: 2 })
  expect(found.value).toEqual({ total: 2 })
})

test('a history that keeps changing still lets an answer through', async () => {
  const { found } = await open()
  events.emit('changed')
  await tick()
  await answer('first')
  expect([found.value, calls.length]).toEqual(['first', 2])
})

test('an answer that another call brought overtakes the one that is out', async () => {
  const { found } = await open()
  found.set('newer')
  await answer('older')
  expect(found.current).toBe('newer')
})

test.each([
  [{}, 'listGone', true],
  [{}, 'cancelled', false],
  [{ quiet: true }, 'listGone', false],
])('with %j, the problem %s gets a banner: %s', async (options, code, hasBanner) => {
  const { found, search } = await open(options)
  await reply({ ok: false, refusal: { code } })
  expect([found.problem, Boolean(app.problem)]).toEqual([{ code }, hasBanner])
  await search('b')
  expect(found.problem).toBeUndefined()
})

test('a screen that has closed asks no more and raises no banner', async () => {
  const { search } = await open()
  await search('b')
  close()
  await reply({ ok: false, refusal: { code: 'listGone' } })
  expect([searched(), app.problem]).toEqual([['a'], undefined])
})

test('a call made early is not made again', async () => {
  askEarly('history', { search: 'a' })
  const { found } = await open()
  await answer('early')
  expect([found.value, calls.length]).toEqual(['early', 1])
})
