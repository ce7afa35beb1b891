import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run, tool, type Command } from './run'

const SOURCES = ['src', 'package.json', 'package-lock.json', 'electron.vite.config.ts']
const PRODUCTS = [
  'out/main/index.cjs',
  'out/main/cli.cjs',
  'out/preload/index.cjs',
  'out/renderer/index.html',
]

export const BUILD: Command = tool('electron-vite', 'electron-vite', 'build', '--logLevel', 'warn')

/** When the file, or anything in the folder, last changed. Zero if it is missing. */
function changedAt(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false })
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : []
  return Math.max(stats?.mtimeMs ?? 0, ...inside)
}

/** Builds `out/` unless it is newer than all of its sources. */
export async function ensureBuilt(): Promise<void> {
  const [sources, products] = [SOURCES, PRODUCTS].map((paths) =>
    paths.map((path) => changedAt(join(ROOT, path))),
  )
  if (Math.min(...products) > Math.max(...sources)) return
  console.error('Building…')
  if ((await run(BUILD)) !== 0) process.exit(1)
}
