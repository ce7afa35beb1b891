import { once } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { resultOf, shareText } from '../../testing/chats'
import { scratchFolder } from '../../testing/scratch'
import type { CoachJobs } from './coach-thread'
import spawnCoach from './coach-thread?nodeWorker'
import type { FileJobs } from './files-thread'
import spawnFiles from './files-thread?nodeWorker'
import { Thread } from './thread'

function filesThread(idleMs?: number) {
  const folder = scratchFolder()
  const workers: ReturnType<typeof spawnFiles>[] = []
  const spawn = () => workers[workers.push(spawnFiles({ workerData: { folder } })) - 1]
  const thread = new Thread<FileJobs>({ spawn, folder, idleMs })
  onTestFinished(() => thread.stop())
  const write = () =>
    thread.run('writeExport', join(folder, 'file'), { text: 'text', plays: 1, others: 0, lists: 0 })
  return { thread, workers, write }
}

test('a job’s problem crosses whole', async () => {
  const { thread } = filesThread()
  await expect(thread.run('pickableShares')).rejects.toMatchObject({ problem: { code: 'readingGone' } })
})

test('stopping cancels the jobs, draining finishes them, and the next job starts the thread again', async () => {
  const { thread, workers, write } = filesThread()
  const [cancelled] = await Promise.allSettled([write(), thread.stop()])
  expect(cancelled).toMatchObject({ reason: { problem: { code: 'cancelled' } } })
  const [finished] = await Promise.allSettled([write(), thread.drain()])
  expect([finished.status, workers.length]).toEqual(['fulfilled', 2])
})

test('the jobs of a thread that dies fail, and an idle thread ends', async () => {
  const { workers, write } = filesThread(0)
  const [lost] = await Promise.allSettled([write(), workers[0].terminate()])
  expect(lost).toMatchObject({ reason: { problem: { code: 'unexpected' } } })
  await write()
  expect(await once(workers[1], 'exit')).toEqual([1])
})

test('the threads that are ended to cancel their work never load SQLite', async () => {
  const folder = scratchFolder()
  const options = { workerData: { folder }, execArgv: ['--no-addons'] }
  const offered = { progress: () => undefined, wordsOf: () => ({ familiar: ['123'], accepted: ['123'] }) }
  const coach = new Thread<CoachJobs>({ spawn: () => spawnCoach(options), folder, offered })
  const files = new Thread<FileJobs>({ spawn: () => spawnFiles(options), folder, offered })
  onTestFinished(async () => void (await Promise.all([coach.stop(), files.stop()])))
  expect(await coach.run('answer', 'candidates', { rules: CLASSIC, edition: 1 }, [], [])).toMatchObject([
    { count: 1 },
  ])
  expect(await files.run('openChat', Buffer.from(shareText(resultOf(7, 1))), '2026-06-01')).toBeDefined()
  await expect(files.run('progress', {})).rejects.toThrow(/addon/i)
})
