import { createInterface } from 'node:readline'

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
