import { createBirpc, type BirpcReturn } from 'birpc'
import { parentPort, type Worker } from 'node:worker_threads'
import type { Problem } from '../../bridge/problems'
import { ProblemError, problemOf } from '../problem-error'

export type Jobs = Record<string, (...input: never[]) => unknown>

/** Where a thread finds the player's data and the bundled lists. */
export interface Places {
  folder: string
  resources: string
}

type Port = Pick<Worker, 'postMessage'> & { on(event: 'message', receive: (data: unknown) => void): void }

/** Either end of the line between two threads. */
function connect<Other extends object>(
  port: Port,
  offered: object | Promise<object>,
  folder: string,
): BirpcReturn<Other> {
  return createBirpc<Other>(
    {},
    {
      post: (message) => port.postMessage(message),
      on: (receive) => port.on('message', receive),
      resolver: async (name) => Reflect.get(await offered, name),
      // An error would lose its class and its code on the way, so it crosses as the problem that it stands for.
      serialize: (message) => (message.e ? { ...message, e: problemOf(message.e, folder) } : message),
      deserialize: (message) => (message.e ? { ...message, e: new ProblemError(message.e) } : message),
      // A search takes as long as it takes, and a dialog stays open for as long as the player likes.
      timeout: -1,
    },
  )
}

/** A thread's own end: it offers its jobs, and gets what its starter offers in turn. */
export function offer<Starter extends object>(jobs: Jobs, folder: string): BirpcReturn<Starter> {
  if (!parentPort) throw new Error('This program runs only as a thread')
  return connect<Starter>(parentPort, jobs, folder)
}

export interface ThreadOptions {
  spawn(): Worker
  /** The folder that a fault of the disk is blamed on. */
  folder: string
  /** It stops when it has had no job for this long. */
  idleMs?: number
  /** What the thread can ask in turn. */
  offered?: object | Promise<object>
}

/** Does jobs in another thread, which starts on first use, and again after it has stopped or died. */
export class Thread<Offered extends Jobs> {
  private running?: { worker: Worker; line: BirpcReturn<Jobs> }
  private readonly underWay = new Set<Promise<unknown>>()
  private idleTimer?: NodeJS.Timeout

  constructor(private readonly options: ThreadOptions) {}

  get busy(): boolean {
    return this.underWay.size > 0
  }

  async run<Name extends keyof Offered & string>(
    name: Name,
    ...input: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    clearTimeout(this.idleTimer)
    const job = (this.running ??= this.start()).line.$call<string>(name, ...input)
    this.underWay.add(job)
    try {
      return (await job) as Awaited<ReturnType<Offered[Name]>>
    } finally {
      this.underWay.delete(job)
      const { idleMs } = this.options
      if (this.running && !this.busy && idleMs !== undefined)
        this.idleTimer = setTimeout(() => this.stop(), idleMs).unref()
    }
  }

  private start(): NonNullable<Thread<Offered>['running']> {
    const { spawn, offered = {}, folder } = this.options
    const worker = spawn()
    const died = (error: unknown): unknown =>
      worker === this.running?.worker && this.stop(problemOf(error, folder))
    worker.on('error', died).on('exit', () => died(new Error('A thread has ended')))
    return { worker, line: connect<Jobs>(worker, offered, folder) }
  }

  /** Ends the thread at once. Its jobs fail with `problem`. */
  async stop(problem: Problem = { code: 'cancelled' }): Promise<void> {
    const { running } = this
    clearTimeout(this.idleTimer)
    this.running = undefined
    // A job that was given a moment ago isn't on the line yet.
    await Promise.resolve()
    running?.line.$close(new ProblemError(problem))
    await running?.worker.terminate()
  }

  /** Lets the jobs finish first: a thread mustn't be ended while it is inside SQLite. */
  async drain(): Promise<void> {
    while (this.busy) await Promise.allSettled(this.underWay)
    await this.stop()
  }
}
