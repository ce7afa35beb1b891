import { setTimeout as sleep } from 'node:timers/promises'
import type { Problem } from '../bridge/problems'
import { log } from './log'
import { problemOf } from './problem-error'

const BUSY_PAUSE_MS = 25
const BUSY_PATIENCE_MS = 60_000

/** A connection to a read-only file stays read-only after the player has put that right. */
function needsReopening(problem: Problem, folder: string): boolean {
  return problem.code === 'storeDamaged' || (problem.code === 'readOnly' && problem.path === folder)
}

/** Waits out another writer, and after finding damage, has the store reopened and tries once more. */
export async function withRetries<Value>(
  folder: string,
  work: () => Value | Promise<Value>,
  reopen: () => Promise<void>,
): Promise<Value> {
  const deadline = performance.now() + BUSY_PATIENCE_MS
  for (let reopened = false; ;) {
    try {
      return await work()
    } catch (error) {
      const problem = problemOf(error, folder)
      if (problem.code === 'storeBusy' && performance.now() < deadline) await sleep(BUSY_PAUSE_MS)
      else if (reopened || !needsReopening(problem, folder)) throw error
      else {
        reopened = true
        await Promise.all([log(folder, 'error', error), reopen()])
      }
    }
  }
}
