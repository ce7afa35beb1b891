import { readFileSync, writeFileSync } from 'node:fs'

/* Small files of the desktop's own, such as the window's place. One that is lost or garbled is not worth a message. */

export function readMemo(file: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    return {}
  }
}

export function writeMemo(file: string, memo: Record<string, unknown>): void {
  try {
    writeFileSync(file, JSON.stringify(memo))
  } catch {
    // The defaults will do.
  }
}
