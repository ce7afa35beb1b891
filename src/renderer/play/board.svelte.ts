import type { Reply } from '../../bridge/calls'
import { LONGEST } from '../../bridge/limits'
import type { Problem } from '../../bridge/problems'
import type { HintView, PlayView } from '../../bridge/views'
import type { GameName } from '../../domain/games'
import { spell, tidy } from '../../domain/clues/spelling'
import { app } from '../app.svelte'
import { call } from '../bridge'
import { emptyDraft, write, type Draft } from '../input/draft'
import { tilesOfText } from '../input/keystrokes'
import { sound } from '../sound'
import { Queue } from './queue'

type Board = Promise<Reply<'openPlay'>>

/** A second Enter within this time, with nothing typed between, is a slip. */
const DOUBLE_ENTER_MS = 1000
/** How long a result is safe from Enter. */
const RESULT_PAUSE_MS = 1200

function progressOf(view: PlayView | undefined): string {
  return `${view?.clues.length} ${view?.duel?.turn} ${view?.ending?.outcome}`
}

/** One game's open play and its draft. Everything goes through one queue, so nothing typed is lost or overtaken. */
export class Table {
  view = $state.raw<PlayView>()
  draft = $state.raw<Draft>(emptyDraft(0))
  /** Why the latest move was refused. */
  refusal = $state.raw<Problem>()
  /** Whether the latest row or result came just now, and so is worth animating and announcing. */
  fresh = $state(false)
  /** Whether the player has edited the draft since a refusal, which leaves nothing to say. */
  amending = $state(false)
  /** What the coach has said about this turn, and in how many steps. */
  advice = $state.raw<{ hint: HintView; steps: number }>()
  /** Counts the times that the player came to a board. Each one brings the focus to it. */
  arrivals = $state(0)
  /** Set by the screen: what a code pasted on the board opens, and what Enter does after the result. */
  hooks?: { opened(view: PlayView): void; playOn(): void }

  private readonly queue = new Queue()
  private readonly drafts: Record<string, Draft> = {}
  private opponent?: Promise<void>
  private lastEnterMs = -Infinity
  private endedAtMs = 0

  constructor(readonly game: GameName) {}

  private show(view: PlayView): void {
    if (view.id !== this.view?.id) {
      if (this.view) this.drafts[this.view.id] = this.draft
      this.draft = this.drafts[view.id] ?? emptyDraft(view.length)
      this.fresh = false
    }
    if (view.id !== this.view?.id || view.clues.length !== this.view.clues.length) this.advice = undefined
    this.view = view
    this.refusal = undefined
    this.amending = false
    if (view.duel?.turn === 'computer' && !view.ending) this.opponent = this.awaitOpponent(view.id)
  }

  private showMove(view: PlayView): void {
    const isNews = progressOf(view) !== progressOf(this.view)
    this.show(view)
    this.fresh ||= isNews
    if (!isNews || !view.ending) return
    this.endedAtMs = performance.now()
    sound(view.ending.outcome === 'won' ? 'win' : 'loss')
  }

  /** Outside the queue, so that the player can type while the computer thinks. */
  private async awaitOpponent(id: string): Promise<void> {
    const reply = await call('computersTurn', { id })
    if (this.view?.id !== id) return
    if (reply.ok) this.showMove(reply.value)
    else if (reply.refusal.code === 'cancelled') await this.awaitOpponent(id)
    else this.refuse(reply.refusal)
  }

  private refuse(problem: Problem): void {
    sound('refusal')
    // Trouble with the disk needs more room than the board's one line.
    if ('path' in problem || problem.code === 'disconnected' || problem.code === 'unexpected')
      app.problem = problem
    else this.refusal = problem
  }

  /** Runs `task` after everything that the player has already asked for. */
  next(task: () => void): void {
    this.queue.add(task)
  }

  open(find: () => Board): void {
    this.queue.add(async () => {
      const reply = await find()
      if (!reply.ok) return void (app.problem = reply.refusal)
      this.show(reply.value)
      this.arrivals++
    })
  }

  move(make: (view: PlayView) => Board): void {
    this.queue.add(async () => {
      this.lastEnterMs = -Infinity
      const reply = this.view && (await make(this.view))
      if (reply?.ok) this.showMove(reply.value)
      else if (reply) this.refuse(reply.refusal)
    })
  }

  edit(change: (draft: Draft, keys: string[]) => Draft): void {
    this.queue.add(() => {
      if (this.view && !this.view.ending) this.redraft(change(this.draft, this.view.keys.flat()))
    })
  }

  private redraft(draft: Draft): void {
    const changed = draft.tiles.join() !== this.draft.tiles.join()
    if (draft !== this.draft) this.lastEnterMs = -Infinity
    this.draft = draft
    if (!changed) return
    this.amending ||= this.refusal !== undefined
    this.refusal = undefined
    sound('key')
  }

  private async guess(id: string, text: string): Promise<void> {
    const reply = await call('guess', { id, text })
    if (reply.ok) {
      // A saved guess shows that any trouble with the disk is over.
      app.problem = undefined
      this.draft = emptyDraft(reply.value.length)
      this.showMove(reply.value)
      if (!reply.value.ending) sound('feedback')
    } else if (reply.refusal.code === 'playOver') this.open(() => call('openPlay', { id }))
    else if (reply.refusal.code === 'noSuchPlay') this.open(() => call('openLatest', { game: this.game }))
    else this.refuse(reply.refusal)
  }

  submit(atMs: number): void {
    this.queue.add(async () => {
      await this.opponent
      if (!this.view || atMs - this.lastEnterMs < DOUBLE_ENTER_MS) return
      this.lastEnterMs = atMs
      if (!this.view.ending) await this.guess(this.view.id, this.draft.tiles.join(''))
      else if (atMs - this.endedAtMs > RESULT_PAUSE_MS) this.hooks?.playOn()
    })
  }

  /** A whole guess replaces the draft. Text that doesn't fit is a challenge code, or else is refused with its reason. */
  paste(text: string): void {
    this.queue.add(async () => {
      const { view } = this
      if (!view) return
      const pasted = spell(tidy(text))
      const tiles = tilesOfText(text, [...view.keys.flat(), ...(this.game === 'baseball' ? '0' : '')])
      if (pasted.length > view.length || tiles.length !== pasted.length) return this.pasteOther(view, text)
      if (!view.ending)
        this.redraft(write(tiles.length === view.length ? emptyDraft(view.length) : this.draft, tiles))
    })
  }

  private async pasteOther(view: PlayView, text: string): Promise<void> {
    const reply = await call('openCode', { text: text.slice(0, LONGEST.message) })
    if (reply.ok) this.hooks?.opened(reply.value)
    else if (reply.refusal.code !== 'noCode') this.refuse(reply.refusal)
    else if (!view.ending) await this.guess(view.id, text.trim().slice(0, LONGEST.typed))
  }
}

export const tables: Record<GameName, Table> = { baseball: new Table('baseball'), word: new Table('word') }
