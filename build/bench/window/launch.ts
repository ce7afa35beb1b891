import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { SWITCHES } from '../../../src/main/switches'
import { ROOT_FLAGS } from '../../tools/machine'
import { ROOT } from '../../tools/run'

/** What `driver.cjs` does on request. `pick` is the answer to the next file dialog. */
export type Order = 'quit' | 'metrics' | { pick: string } | { script: string } | { keys: string[] }

const HERE = join(ROOT, 'build/bench/window')
const OUR_SWITCHES = Object.entries(SWITCHES).map(([name, value]) => `--${name}=${value}`)
const APPS = { ours: [ROOT], blank: [join(HERE, 'blank'), ...OUR_SWITCHES] }
const PATIENCE_MS = 120_000

export interface Subject {
  electron: string
  app: keyof typeof APPS
  folder: string
  switches?: string[]
}

/** A running Electron, and the line to the driver in it. */
export class Launch {
  readonly startedAt = performance.now()
  readonly child: ChildProcess
  private readonly ended: Promise<unknown>

  constructor({ electron, app, folder, switches = [] }: Subject) {
    const flags = [`--user-data-dir=${folder}`, '--lang=en-US', ...ROOT_FLAGS, ...switches]
    this.child = spawn(electron, ['-r', join(HERE, 'driver.cjs'), ...APPS[app], ...flags], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, LANGUAGE: 'en' },
    })
    this.ended = once(this.child, 'exit')
  }

  async reply<Value>(): Promise<Value> {
    const early = this.ended.then(() => [{ error: 'Electron ended before it answered.' }])
    const message = once(this.child, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) })
    const [{ value, error }] = await Promise.race([message, early])
    if (error) throw new Error(error)
    return value
  }

  order<Value = void>(order: Order): Promise<Value> {
    this.child.send(order)
    return this.reply()
  }

  /** Calls a function of `probe.js`. */
  probe<Value = void>(name: string, ...input: unknown[]): Promise<Value> {
    return this.order({ script: `probe.${name}(...${JSON.stringify(input)})` })
  }

  async quit(): Promise<void> {
    if (this.child.connected) this.child.send('quit' satisfies Order)
    const timer = setTimeout(() => this.child.kill('SIGKILL'), PATIENCE_MS)
    await this.ended.finally(() => clearTimeout(timer))
  }
}

/** Launches the window and plays its first guess. `work` gets the time from the launch until the answer was drawn. */
export async function inWindow<Value>(
  subject: Subject,
  work: (launch: Launch, startUpMs: number) => Value | Promise<Value>,
): Promise<Value> {
  const launch = new Launch(subject)
  try {
    await launch.reply()
    await launch.probe('ready')
    await launch.order({ keys: subject.app === 'ours' ? ['1', '2', '3', 'Enter'] : ['1'] })
    await launch.probe('answered')
    const value = await work(launch, performance.now() - launch.startedAt)
    if (subject.app === 'ours') await launch.probe('endPlay')
    return value
  } finally {
    await launch.quit()
  }
}
