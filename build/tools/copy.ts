import { cpSync } from 'node:fs'

/** Copies a file or a whole folder. */
export function copy(from: string, to: string): void {
  // With no filter, Node 22 for Windows copies nothing into a path that has Hangul, and crashes on one as the source.
  cpSync(from, to, { recursive: true, filter: () => true })
}
