import { parentPort, type Worker } from 'node:worker_threads'
import type { Problem } from '../../bridge/problems'
import { accept, refuse, type Result } from '../../domain/result'
import { orThrow, problemOf } from '../problem-error'

export type Jobs = Record<string, (...input: never[]) => unknown>
type Order = { name: string; input: never[] }
type Message = { progress: number } | Result<unknown, Problem>

/** Where a worker finds the player's data and the bundled lists. */
export interface Places {
  folder: string
  resources: string
}

/** Does jobs in another thread, in order. It starts on first use, and stops when it has long been idle. */
export class WorkerClient<Offered extends Jobs> {
  /** How far the current job has come, from 0 to 1. */
  progress = 0
  private worker?: Worker
  private waiting: ((result: Result<unknown, Problem>) => void)[] = []
  private idleTimer?: NodeJS.Timeout

  constructor(
    private readonly spawn: () => Worker,
    private readonly idleMs: number,
  ) {}

  get busy(): boolean {
    return this.waiting.length > 0
  }

  async run<Name extends keyof Offered>(
    name: Name,
    ...input: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    clearTimeout(this.idleTimer)
    ;(this.worker ??= this.start()).postMessage({ name, input })
    const result = await new Promise<Result<unknown, Problem>>((resolve) => this.waiting.push(resolve))
    return orThrow(result) as Awaited<ReturnType<Offered[Name]>>
  }

  private start(): Worker {
    const worker = this.spawn()
    worker.on('message', (message: Message) => worker === this.worker && this.receive(message))
    worker.on('error', (error) => worker === this.worker && this.stop(problemOf(error, '')))
    return worker
  }

  private receive(message: Message): void {
    this.progress = 'progress' in message ? message.progress : 0
    if ('progress' in message) return
    this.waiting.shift()?.(message)
    if (!this.busy) this.idleTimer = setTimeout(() => this.stop(), this.idleMs).unref()
  }

  /** Ends the thread at once. Its jobs fail with `problem`. */
  async stop(problem: Problem = { code: 'cancelled' }): Promise<void> {
    const { worker, waiting } = this
    clearTimeout(this.idleTimer)
    Object.assign(this, { worker: undefined, waiting: [], progress: 0 })
    for (const resolve of waiting) resolve(refuse(problem))
    await worker?.terminate()
  }

  /** Lets the jobs finish first: a thread mustn't be ended while it is inside SQLite. */
  async drain(): Promise<void> {
    while (this.busy) await new Promise((resolve) => setTimeout(resolve, 20))
    await this.stop()
  }
}

/** The other end of a `WorkerClient`. */
export function offer(jobs: Jobs, folder: string): void {
  async function fulfil({ name, input }: Order): Promise<void> {
    try {
      parentPort?.postMessage(accept(await jobs[name](...input)))
    } catch (error) {
      parentPort?.postMessage(refuse(problemOf(error, folder)))
    }
  }
  // Replies are matched to their orders by turn.
  let previous = Promise.resolve()
  parentPort?.on('message', (order: Order) => (previous = previous.then(() => fulfil(order))))
}

export function reportProgress(progress: number): void {
  parentPort?.postMessage({ progress })
}
