import * as v from 'valibot'
import { CALLS, type CallName } from '../bridge/calls'
import type { Traits } from '../bridge/calls/call'
import type { Problem } from '../bridge/problems'
import { accept, refuse, type Result } from '../domain/result'
import { Context, type FileDialogs, type Surroundings } from './context'
import { handlersFor } from './handlers'
import { log } from './log'
import { ProblemError, problemOf } from './problem-error'
import { SnapshotSchedule } from './snapshot-schedule'
import { refuseOwnFile } from './store/own-files'
import { databasePath } from './store/store'

type Answer = Result<unknown, Problem>

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name)
}

/** The one gate that every call passes, whichever transport brought it. */
export class Gate {
  private readonly context: Context
  private readonly handlers: ReturnType<typeof handlersFor>
  private readonly snapshots: SnapshotSchedule

  constructor(surroundings: Surroundings) {
    const context = (this.context = new Context(surroundings))
    this.handlers = handlersFor(context)
    this.snapshots = new SnapshotSchedule(() =>
      this.answer(() => context.retry(() => context.snapshotWorker.run('checkAndSnapshot'))),
    )
  }

  /** A transport gives `dialogs` where the call's file was dropped or uploaded, or is to be downloaded. */
  async call(name: unknown, input: unknown, dialogs?: FileDialogs): Promise<Answer> {
    const parsed = isCallName(name) && v.safeParse(CALLS[name].input, input, { abortEarly: true })
    if (!parsed || !parsed.success) return refuse({ code: 'badCall' })
    const traits: Traits = CALLS[name]
    if (traits.playing) this.context.playedAtMs = performance.now()
    const answer = await this.answer(async () => {
      const file =
        traits.opens || traits.saves
          ? await this.fileFor(traits, parsed.output, dialogs ?? this.context.desktop)
          : ''
      return this.run(traits, () => this.handlers[name](parsed.output as never, file))
    })
    if (answer.ok && traits.snapshot) await this.snapshots[traits.snapshot]()
    return answer
  }

  private async run({ storeless, slow, writes }: Traits, handle: () => unknown): Promise<unknown> {
    if (slow) await this.context.retry(() => undefined)
    if (storeless || slow) return handle()
    return writes ? this.context.commit(handle) : this.context.retry(handle)
  }

  /** The player is asked once, however often the handler is tried. */
  private async fileFor({ opens }: Traits, input: object, dialogs: FileDialogs): Promise<string> {
    const { clock, surroundings } = this.context
    const format = 'format' in input && input.format === 'csv' ? 'csv' : 'json'
    const path = await (opens
      ? dialogs.pickFile(opens)
      : dialogs.pickSavePath(`full-count-${clock.today()}.${format}`, format))
    if (path === undefined) throw new ProblemError({ code: 'cancelled' })
    refuseOwnFile(databasePath(surroundings.folder), path)
    return path
  }

  private async answer(work: () => Promise<unknown>): Promise<Answer> {
    const { folder } = this.context.surroundings
    try {
      return accept(await work())
    } catch (error) {
      const problem = problemOf(error, folder)
      if (problem.code === 'unexpected' || 'path' in problem) await log(folder, 'error', error)
      return refuse(problem)
    }
  }

  async close(): Promise<void> {
    await this.snapshots.finish()
    await this.context.close()
  }
}
