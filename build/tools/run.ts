import { spawn, type SpawnOptions } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** It ends in no separator: on Windows a last backslash would escape the quote that a launcher puts after it. */
export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..')

export type Command = readonly [program: string, ...words: string[]]

/** Runs a package's program on this Node. Its launcher in `.bin` would need a shell on Windows. */
export function tool(packageName: string, program: string, ...words: string[]): Command {
  const folder = join(ROOT, 'node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[program]), ...words]
}

/** Gives the exit status. A request to stop is passed on to the program, and ends this one after it. */
export function run([program, ...words]: Command, options: SpawnOptions = {}): Promise<number> {
  const child = spawn(program, words, { cwd: ROOT, stdio: 'inherit', ...options })
  const passOn = (signal: NodeJS.Signals): void => {
    child.once('exit', (status) => process.exit(status ?? 1)).kill(signal)
  }
  // A terminal sends Ctrl+C to both, and a second one would cut the program's orderly end short.
  const onInterrupt = process.stdin.isTTY
    ? (): unknown => child.once('exit', () => process.exit(130))
    : passOn
  process.on('SIGTERM', passOn).on('SIGINT', onInterrupt)
  return new Promise<number>((ended, failed) => {
    child.once('error', failed).once('close', (status) => ended(status ?? 1))
  }).finally(() => process.off('SIGTERM', passOn).off('SIGINT', onInterrupt))
}
