import type { Reply } from '../../bridge/calls'
import type { PlayView } from '../../bridge/calls/play'
import type { Problem } from '../../bridge/problems'
import type { GameName, Rules } from '../../domain/games'
import { app } from '../app.svelte'
import { Drafts } from './drafts.svelte'
import { Queue } from './queue'

type PendingView = Promise<Reply<'openPlay'>>

/** Which rules a game's next board gets, given the one that is shown. */
export interface RuleChoices {
  nextRules(shown?: PlayView): Rules
  dailyRules(shown?: PlayView): Rules
}

function progressOf(view: PlayView | undefined): string {
  return [view?.clues.length, view?.duel?.half.clues.length, view?.duel?.turn, view?.ending?.outcome].join()
}

/** One game's open play. Everything goes through one queue, so nothing typed is lost or overtaken. */
export class Board {
  view = $state.raw<PlayView>()
  /** Why the latest move was refused. */
  refusal = $state.raw<Problem>()
  /** Whether the latest row or result came just now, and so is worth animating and announcing. */
  fresh = $state(false)
  /** Whether the player has edited the draft since a refusal, which leaves nothing to say. */
  amending = $state(false)
  /** Counts the times that the player came to the board. Each one brings the focus to it. */
  arrivals = $state(0)
  /** The mode whose choices are shown in place of the play. */
  choosing = $state<'archive' | 'challenge' | 'duel'>()
  helpOpen = $state(false)
  /** The rows, from 1, that the coach's latest reason rests on. */
  litRows = $state.raw<readonly number[]>([])
  /** When the result came, by the page's clock. */
  endedAtMs = 0
  /** Takes the next step that the result offers, while it is shown. */
  goOn?: () => void

  readonly drafts = new Drafts()
  private readonly queue = new Queue()

  constructor(
    readonly game: GameName,
    readonly choices: RuleChoices,
  ) {}

  private show(view: PlayView): void {
    if (view.id !== this.view?.id) {
      this.drafts.load(view)
      this.fresh = false
    }
    if (view.id !== this.view?.id || view.clues.length !== this.view.clues.length) this.litRows = []
    this.view = view
    this.refusal = undefined
    this.amending = false
  }

  showMove(view: PlayView): void {
    const isNews = progressOf(view) !== progressOf(this.view)
    this.show(view)
    this.fresh ||= isNews
    if (!isNews || !view.ending) return
    this.endedAtMs = performance.now()
    this.helpOpen = false
    this.drafts.clear()
  }

  refuse(problem: Problem): void {
    // A fault of the disk needs more room than the board's one line.
    if ('path' in problem || problem.code === 'disconnected' || problem.code === 'unexpected')
      app.problem = problem
    else this.refusal = problem
  }

  /** Runs `task` after everything that the player has already asked for. */
  next(task: () => void | Promise<unknown>): void {
    this.queue.add(task)
  }

  open(find: () => PendingView): void {
    this.next(async () => {
      const reply = await find()
      if (!reply.ok) return void (app.problem = reply.refusal)
      this.show(reply.value)
      this.choosing = undefined
      this.arrivals++
    })
  }

  move(make: (view: PlayView) => PendingView): void {
    this.next(async () => {
      const reply = this.view && (await make(this.view))
      if (reply?.ok) this.showMove(reply.value)
      else if (reply) this.refuse(reply.refusal)
    })
  }
}
