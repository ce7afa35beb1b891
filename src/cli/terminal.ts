import { createInterface } from 'node:readline'
import type { Problem } from '../bridge/problems'
import type { Result } from '../domain/result'
import type { Messages } from '../messages'

export const BAD_INPUT = 1
export const BAD_CALL = 2

/** Ends the command with one line on standard error, and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status = BAD_INPUT,
  ) {
    super(message)
  }
}

/** `subject` is the file or argument that the refusal is about. */
export function orFail<Value>(
  result: Result<Value, Problem>,
  messages: Messages,
  subject: string,
  status = BAD_INPUT,
): Value {
  if (!result.ok) throw new Failure(`${subject}: ${messages.problem(result.refusal)}`, status)
  return result.value
}

/** Gives the next line of standard input, or `undefined` at its end. */
export type NextLine = () => Promise<string | undefined>

/** The iterator holds lines that arrive early, as they do from a pipe. */
export async function withLines(work: (next: NextLine) => Promise<void>): Promise<void> {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity })
  const lines = reader[Symbol.asyncIterator]()
  try {
    await work(async () => (await lines.next()).value)
  } finally {
    reader.close()
    process.stdin.destroy()
  }
}
