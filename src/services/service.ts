import * as v from 'valibot'
import { CALLS, type CallName } from '../bridge/calls'
import type { Traits } from '../bridge/calls/call'
import { PLAYER_CALLS } from '../bridge/calls/players'
import { kindOpenedBy } from '../bridge/files'
import type { Problem } from '../bridge/problems'
import { accept, refuse, type Result } from '../domain/result'
import { CallFile, type Carried } from './call-file'
import { Pages, type Context, type Surroundings } from './context'
import { playerHandlers } from './handlers/players'
import { log } from './log'
import { problemOf } from './problem-error'
import { Sessions } from './sessions'

type Answer = Result<unknown, Problem>

/** What a transport knows of a call, besides its name and input. */
export interface Envelope extends Carried {
  /** Names the calling page, which needn't be told of its own move. */
  page?: string
  /** When the call was taken, if it has waited since. */
  atMs?: number
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name)
}

async function run(context: Context, traits: Traits, handle: () => unknown): Promise<unknown> {
  if (traits.playing) context.playedAtMs = performance.now()
  if (traits.slow) await context.retry(() => undefined)
  if (traits.storeless || traits.slow) return handle()
  return traits.writes ? context.commit(handle) : context.retry(handle)
}

async function tell(context: Context, { tells }: Traits, page?: string): Promise<void> {
  if (tells) context.safekeeping.changed(tells === 'all')
  if (tells === 'others') context.surroundings.pages.send({ name: 'changed', except: page })
  if (tells !== 'all') return
  await context.watch.catchUp()
  context.changed()
}

/** The one gate that every call passes, whichever transport brought it. */
export class Service {
  readonly pages = new Pages()
  private readonly sessions: Sessions
  private readonly playerHandlers: ReturnType<typeof playerHandlers>
  /** The calls about players run one at a time, so that no history is opened while it is being closed. */
  private lastPlayerCall: Promise<Answer> = Promise.resolve(accept(undefined))

  /** `folder` is the data folder. */
  constructor({ folder, ...shared }: Pick<Surroundings, 'folder' | 'resources' | 'version' | 'desktop'>) {
    this.sessions = new Sessions({ ...shared, home: folder, pages: this.pages })
    this.playerHandlers = playerHandlers(this.sessions)
  }

  async call(name: unknown, input: unknown, envelope: Envelope = {}): Promise<Answer> {
    const parsed = isCallName(name) && v.safeParse(CALLS[name].input, input, { abortEarly: true })
    if (!parsed || !parsed.success) return refuse({ code: 'badCall' })
    const answer = (): Promise<Answer> => this.answer(name, parsed.output, envelope)
    if (name in PLAYER_CALLS) return (this.lastPlayerCall = this.lastPlayerCall.then(answer))
    const { underWay } = this.sessions.current
    const answering = answer().finally(() => underWay.delete(answering))
    underWay.add(answering)
    return answering
  }

  private async answer(name: CallName, input: object, envelope: Envelope): Promise<Answer> {
    const session = this.sessions.current
    const { context } = session
    const handler = { ...session.handlers, ...this.playerHandlers }[name]
    const handle = (): unknown => handler(input as never, new CallFile(context, kindOpenedBy(name), envelope))
    try {
      const value = await context.clock.since(envelope.atMs, () => run(context, CALLS[name], handle))
      await tell(context, CALLS[name], envelope.page)
      return accept(value)
    } catch (error) {
      const { folder } = context.surroundings
      const problem = problemOf(error, folder)
      if (problem.code === 'unexpected' || 'path' in problem) await log(folder, 'error', error)
      return refuse(problem)
    }
  }

  async close(): Promise<void> {
    await this.lastPlayerCall
    await this.sessions.end()
  }
}
