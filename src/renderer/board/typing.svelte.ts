import type { Problem } from '../../bridge/problems'
import { app } from '../app.svelte'
import { emptyDraft, moveTo, pasted, type Draft, type Keyed } from './draft'

/** An Enter within this time of the last, with nothing typed between, is a slip. */
const SLIP_MS = 1000
/** How long a result is safe from Enter. */
const RESULT_MS = 1200

type Task = () => void | Promise<unknown>

/** What the typing is for: a play, a line of analysis or a drill. */
export interface GuessTaker {
  /** Missing until the board has loaded. */
  readonly shape: Keyed | undefined
  /** Whether the draft takes no more tiles. */
  readonly isOver?: boolean
  /** Whether the player has been asked to confirm with another Enter. */
  readonly wantsEnter?: boolean
  /** Does what Enter does. */
  enter(text: string): void | Promise<void>
  /** The tiles have changed. */
  onedit?(): void
  /** A refusal has come to the board's own line. */
  onrefuse?(): void
  /** Gets pasted text that is no guess, and says whether it had a use for it. */
  takeText?(text: string): Promise<boolean>
}

/** Types guesses, on every kind of board. All goes through one queue, so nothing typed is lost or overtaken. */
export class Typing {
  /** Why the latest guess was refused. */
  refusal = $state.raw<Problem>()
  /** Counts the calls to `focus`, for the field to follow. */
  focusings = $state(0)

  private own = $state.raw(emptyDraft(0))
  private readonly waiting: Task[] = []
  private running = false
  /** Until then, Enter does nothing with this very draft. */
  private pause?: { draft: Draft; untilMs: number }

  /** `keeper` holds a draft that has to outlive the screen. */
  constructor(
    private readonly taker: GuessTaker,
    private readonly keeper?: { draft: Draft },
  ) {
    if (!keeper) this.clear()
  }

  get draft(): Draft {
    return this.keeper?.draft ?? this.own
  }

  set draft(draft: Draft) {
    if (this.keeper) this.keeper.draft = draft
    else this.own = draft
  }

  get keys(): string[][] {
    return this.taker.shape?.keys ?? []
  }

  get language(): string | undefined {
    return this.taker.shape?.language
  }

  /** Runs `task` after all that the player has already asked for. With nothing to wait for, it runs at once. */
  next(task: Task): void {
    this.waiting.push(task)
    if (!this.running) void this.drain()
  }

  private async drain(): Promise<void> {
    this.running = true
    for (let task = this.waiting.shift(); task; task = this.waiting.shift()) {
      try {
        // Not awaited without need, so that a key is drawn in its own frame.
        const pending = task()
        if (pending) await pending
      } catch (error) {
        reportError(error)
      }
    }
    this.running = false
  }

  focus(): void {
    this.focusings++
  }

  clear(): void {
    this.draft = emptyDraft(this.taker.shape?.length ?? 0)
    this.refusal = undefined
  }

  refuse(problem: Problem): void {
    // A fault of the disk needs more room than a board's one line.
    if ('path' in problem || problem.code === 'disconnected' || problem.code === 'unexpected')
      return void (app.problem = problem)
    this.refusal = problem
    this.taker.onrefuse?.()
  }

  edit(change: (draft: Draft, keys: string[]) => Draft): void {
    this.next(() => this.redraft(change(this.draft, this.keys.flat())))
  }

  pick(place: number): void {
    this.edit((draft) => moveTo(draft, place))
  }

  private redraft(draft: Draft): void {
    if (!this.taker.shape || this.taker.isOver) return
    const hasChanged = draft.tiles.join() !== this.draft.tiles.join()
    this.draft = draft
    if (!hasChanged) return
    this.taker.onedit?.()
    this.refusal = undefined
  }

  paste(text: string): void {
    this.next(async () => {
      const { shape } = this.taker
      const draft = shape && pasted(this.draft, text, shape)
      if (!draft || draft.ok) return draft && this.redraft(draft.value)
      if (!(await this.taker.takeText?.(text)) && !this.taker.isOver) this.refuse(draft.refusal)
    })
  }

  /** `atMs` is when Enter was pressed, by the page's clock. */
  submit(atMs: number): void {
    this.next(async () => {
      const isSlip = this.pause?.draft === this.draft && atMs < this.pause.untilMs
      if (!this.taker.shape || (isSlip && !this.taker.wantsEnter)) return
      await this.taker.enter(this.draft.tiles.join(''))
      this.pauseUntil(atMs + SLIP_MS)
    })
  }

  /** A result has just come, and an Enter that is already on its way mustn't take it away. */
  letRead(): void {
    this.pauseUntil(performance.now() + RESULT_MS)
  }

  private pauseUntil(untilMs: number): void {
    const standing = this.pause?.draft === this.draft ? this.pause.untilMs : 0
    this.pause = { draft: this.draft, untilMs: Math.max(untilMs, standing) }
  }
}
