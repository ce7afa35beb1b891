import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

/** The built command. The variable names another build of it, such as an installed one. */
export const COMMAND =
  process.env.FULL_COUNT_COMMAND ?? fileURLToPath(new URL('../../out/main/cli.cjs', import.meta.url))

export interface Ran {
  status: number | null
  stdout: string
  stderr: string
}

export async function runCommand(args: string[], input = '', env: NodeJS.ProcessEnv = {}): Promise<Ran> {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: { ...process.env, ...env } })
  // The command may end before it has read all of its input.
  child.stdin.on('error', () => undefined).end(input)
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { status: child.exitCode, stdout, stderr }
}
