import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

let root: string | undefined

/** An empty folder that lasts until the test file ends. */
export function scratchFolder(): string {
  root ??= realpathSync(mkdtempSync(join(tmpdir(), 'full-count-')))
  return mkdtempSync(join(root, 'data '))
}

export function removeScratch(): void {
  if (root) rmSync(root, { recursive: true, force: true, maxRetries: 5 })
  root = undefined
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}
