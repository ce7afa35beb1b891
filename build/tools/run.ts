import { spawn, type SpawnOptions, type StdioOptions } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

/** It ends in no separator: on Windows a last backslash would escape the quote that a launcher puts after it. */
export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..')

export type Command = readonly [program: string, ...words: string[]]

interface RunOptions extends SpawnOptions {
  /** Goes before each line of the output, where several programs run at once. */
  label?: string
}

/** Runs a package's program on this Node. Its launcher in `.bin` would need a shell on Windows. */
export function tool(packageName: string, program: string, ...words: string[]): Command {
  const folder = join(ROOT, 'node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[program]), ...words]
}

/** Gives the exit status. A request to stop is passed on to the program, and ends this one after it. */
export function run([program, ...words]: Command, { label, ...options }: RunOptions = {}): Promise<number> {
  const stdio: StdioOptions = label ? ['ignore', 'pipe', 'pipe'] : 'inherit'
  const child = spawn(program, words, { cwd: ROOT, stdio, ...options })
  for (const output of label ? [child.stdout, child.stderr] : [])
    if (output) createInterface(output).on('line', (line) => console.log(`${label} | ${line}`))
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
