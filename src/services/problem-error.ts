import type { StoreProblem } from '../bridge/calls/backup'
import type { Problem } from '../bridge/problems'
import type { Result } from '../domain/result'

/** A problem on its way up to the edge, where it is worded. */
export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(JSON.stringify(problem))
  }
}

export function orThrow<Value>(result: Result<Value, Problem>): Value {
  if (!result.ok) throw new ProblemError(result.refusal)
  return result.value
}

/** By SQLite's primary result code, or by the system's. */
const CAUSES: Record<number | string, StoreProblem['code']> = {
  3: 'readOnly',
  5: 'storeBusy',
  8: 'readOnly',
  10: 'diskError',
  11: 'storeDamaged',
  13: 'diskFull',
  14: 'readOnly',
  26: 'storeDamaged',
  EACCES: 'readOnly',
  EPERM: 'readOnly',
  EROFS: 'readOnly',
  ENOSPC: 'diskFull',
  EDQUOT: 'diskFull',
  EFBIG: 'diskFull',
  ENOENT: 'noFolder',
  ENOTDIR: 'noFolder',
  EEXIST: 'noFolder',
  EISDIR: 'noFolder',
  EBUSY: 'readOnly',
  EIO: 'diskError',
}

/** Names the cause of any error that arose while working on `path`. */
export function problemOf(error: unknown, path: string): Problem {
  if (error instanceof ProblemError) return error.problem
  const { errcode, code, message }: { errcode?: number; code?: string; message?: string } = Object(error)
  const cause = CAUSES[errcode === undefined ? (code ?? '') : errcode & 0xff]
  return cause ? { code: cause, path } : { code: 'unexpected', detail: message ?? String(error) }
}

/** The disk is full, read-only or failing, so what is on it may still be read. */
export function isUnwritable(error: unknown): boolean {
  return ['diskFull', 'diskError', 'readOnly', 'recoveryStopped'].includes(problemOf(error, '').code)
}

/** For work whose failure, whatever the cause, only means that there is no value. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
