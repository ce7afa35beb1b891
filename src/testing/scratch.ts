import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'full-count-')))
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }))

/** An empty folder that lasts until the test file ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(root, 'data '))
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}
