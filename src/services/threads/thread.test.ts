import { once } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../testing/scratch'
import type { FileJobs } from './files-thread'
import spawnFiles from './files-thread?nodeWorker'
import { Thread } from './thread'

function filesThread(idleMs?: number) {
  const folder = scratchFolder()
  const workers: ReturnType<typeof spawnFiles>[] = []
  const spawn = () => workers[workers.push(spawnFiles({ workerData: { folder } })) - 1]
  const thread = new Thread<FileJobs>({ spawn, folder, idleMs })
  onTestFinished(() => thread.stop())
  const write = () => thread.run('writeWhole', join(folder, 'file'), 'text')
  return { thread, workers, write }
}

test('a job’s problem crosses whole', async () => {
  const { thread } = filesThread()
  await expect(thread.run('sharedBy', 'Bo')).rejects.toMatchObject({ problem: { code: 'readingGone' } })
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
