import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { CALLS, type CallName } from '../bridge/calls'
import type { Problem } from '../bridge/problems'
import { accept, refuse, type Result } from '../domain/result'
import { Context, type Surroundings } from './context'
import { appHandlers } from './handlers/app'
import { coachingHandlers } from './handlers/coaching'
import type { Handlers } from './handlers/handler'
import { historyHandlers } from './handlers/history'
import { listHandlers } from './handlers/lists'
import { moveHandlers } from './handlers/moves'
import { openingHandlers } from './handlers/opening'
import { log } from './log'
import { problemOf } from './problem-error'

type Answer = Result<unknown, Problem>

const BUSY_PAUSE_MS = 25
const BUSY_PATIENCE_MS = 60_000
const FIRST_UPKEEP_MS = 15_000
const UPKEEP_EVERY_MS = 300_000
/** These can change the whole history, so a snapshot follows at once. */
const SWEEPING: readonly string[] = ['importBackup', 'reset'] satisfies CallName[]
const MOVES: readonly string[] = [
  'guess',
  'giveUp',
  'computersTurn',
  'answerComputer',
  'saveList',
  'deleteList',
  'saveSettings',
] satisfies CallName[]
/** These must work when the database can't be opened. */
const STORELESS: readonly string[] = [
  'reveal',
  'logError',
  'quit',
  'coachProgress',
  'cancelCoach',
] satisfies CallName[]

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name)
}

/** The one gate that every call passes, whichever transport brought it. */
export class Service {
  private readonly context: Context
  private readonly handlers: Handlers
  private upkeep?: NodeJS.Timeout

  constructor(surroundings: Surroundings) {
    const context = (this.context = new Context(surroundings))
    this.handlers = {
      ...{ ...appHandlers(context), ...openingHandlers(context), ...moveHandlers(context) },
      ...{ ...coachingHandlers(context), ...historyHandlers(context), ...listHandlers(context) },
    }
    this.planUpkeep(FIRST_UPKEEP_MS)
  }

  async call(name: unknown, input: unknown): Promise<Answer> {
    const parsed = isCallName(name) && v.safeParse(CALLS[name], input, { abortEarly: true })
    if (!parsed || !parsed.success) return refuse({ code: 'badCall' })
    const answer = await this.persist(
      () => this.handlers[name](parsed.output as never),
      !STORELESS.includes(name),
    )
    if (answer.ok && SWEEPING.includes(name)) await this.checkAndSnapshot()
    if (answer.ok && MOVES.includes(name)) this.planUpkeep(UPKEEP_EVERY_MS)
    return answer
  }

  private async attempt(work: () => unknown, needsStore: boolean): Promise<Answer> {
    const { connection, surroundings } = this.context
    try {
      // Opening makes or restores the database, which must happen before a worker joins it.
      if (needsStore) void connection.store
      return accept(await work())
    } catch (error) {
      const problem = problemOf(error, surroundings.folder)
      const isFault = problem.code === 'unexpected' || ('path' in problem && problem.code !== 'storeBusy')
      if (isFault) await log(surroundings.folder, 'error', error)
      return refuse(problem)
    }
  }

  /** Waits out another writer, and after finding damage, reopens and tries once more. */
  private async persist(work: () => unknown, needsStore = true): Promise<Answer> {
    const deadline = performance.now() + BUSY_PATIENCE_MS
    let answer = await this.attempt(work, needsStore)
    while (!answer.ok && answer.refusal.code === 'storeBusy' && performance.now() < deadline) {
      await sleep(BUSY_PAUSE_MS)
      answer = await this.attempt(work, needsStore)
    }
    if (answer.ok || !this.needsReopening(answer.refusal)) return answer
    await this.context.stopWorkers()
    this.context.connection.suspectDamage()
    return this.attempt(work, needsStore)
  }

  /** A connection to a read-only file stays read-only after the player has put that right. */
  private needsReopening(problem: Problem): boolean {
    if (problem.code === 'readOnly') return problem.path === this.context.surroundings.folder
    return problem.code === 'storeDamaged'
  }

  private planUpkeep(delayMs: number): void {
    this.upkeep ??= setTimeout(() => this.checkAndSnapshot(), delayMs).unref()
  }

  private async checkAndSnapshot(): Promise<void> {
    clearTimeout(this.upkeep)
    this.upkeep = undefined
    await this.persist(() => this.context.snapshotWorker.run('checkAndSnapshot'))
  }

  /** Takes the snapshot that was still to come, so that a short visit gets one too. */
  async close(): Promise<void> {
    if (this.upkeep) await this.checkAndSnapshot()
    await this.context.stopWorkers()
    this.context.connection.close()
  }
}
