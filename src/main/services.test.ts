import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../testing/scratch'
import { closeServices, startServices } from './services'

vi.mock('electron', () => ({ app: { getVersion: () => '1.0.0' } }))

function startThread(desktop) {
  const thread = startServices({ folder: scratchFolder(), resources: 'resources' }, desktop)
  onTestFinished(() => closeServices(thread))
  const call = (name, input, atMs = Date.now()) => thread.run('call', name, input, { atMs })
  return { call }
}

test('a call belongs to the day on which the main thread took it', async () => {
  const { call } = startThread(Promise.resolve({ applySettings: vi.fn(), tellPage: vi.fn() }))
  const reply = await call('tick', { minutesEastOfUtc: 0 }, Date.parse('2026-06-01T23:59:00Z'))
  expect(reply).toMatchObject({ ok: true, value: { today: '2026-06-01' } })
})

test('what the thread asks of the desktop waits for the window', async () => {
  const applySettings = vi.fn()
  let open
  const { call } = startThread(new Promise((resolve) => (open = resolve)))
  await call('welcome', {})
  open({ applySettings, tellPage: vi.fn() })
  await expect.poll(() => applySettings).toHaveBeenCalledWith(expect.objectContaining({ theme: 'system' }))
})

test('after the thread has died, the next call starts another on the same history', async () => {
  const started = once(process, 'worker')
  const { call } = startThread(Promise.resolve({ applySettings: vi.fn(), tellPage: vi.fn() }))
  await call('saveSettings', { changes: { theme: 'night' } })
  const [worker] = await started
  await worker.terminate()
  expect(await call('welcome', {})).toMatchObject({ value: { settings: { theme: 'night' } } })
})
