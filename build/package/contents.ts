import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

export const SIZE_LIMIT = 12_000_000
/** On macOS these two lie among our files. Elsewhere they are beside the program. */
const ELECTRONS_OWN = ['LICENSE.electron.txt', 'LICENSES.chromium.html']

/** The size of each of our files in a packaged app's resources folder, by its path with forward slashes. */
export function contentsOf(resources: string): Map<string, number> {
  const paths = readdirSync(resources, { recursive: true, encoding: 'utf8' })
  return new Map(
    paths
      .filter((path) => !ELECTRONS_OWN.includes(path))
      .map((path) => [path.replaceAll('\\', '/'), statSync(join(resources, path))] as const)
      .filter(([, stats]) => stats.isFile())
      .map(([path, stats]) => [path, stats.size]),
  )
}

export function sizeOf(contents: Map<string, number>): number {
  return [...contents.values()].reduce((total, size) => total + size, 0)
}

/** Stops a build that would not start on its `target`, such as `darwin-arm64`, or that has grown too large. */
export function checkContents(contents: Map<string, number>, target: string): void {
  const native = [...contents.keys()].filter((path) => path.endsWith('.node'))
  if (native.length !== 1 || !native[0].includes(`/prebuilds/${target}/`))
    throw new Error(`Expected only SQLite's build for ${target}, but found: ${native.join(', ') || 'none'}`)
  if (sizeOf(contents) > SIZE_LIMIT)
    throw new Error(`The resources take ${sizeOf(contents)} bytes, and may take ${SIZE_LIMIT}.`)
}
