import type { PlayView } from '../../bridge/calls/play'
import { LONGEST } from '../../bridge/limits'
import { app } from '../app.svelte'
import { call } from '../bridge'
import type { Draft } from '../input/draft'
import { pasted } from '../input/paste'
import type { GuessTarget } from '../input/target'
import { sound } from '../sound'
import type { Board } from './board.svelte'
import { computersMove } from './duel/computer.svelte'

/** A second Enter within this time, with nothing between, is a slip. */
const DOUBLE_ENTER_MS = 1000
/** How long a result is safe from Enter. */
const RESULT_PAUSE_MS = 1200

/** Turns typing into guesses on a board. */
export class Guessing implements GuessTarget {
  private lastEnter?: { atMs: number; draft: Draft }

  /** `showPlay` gets the play of a pasted challenge code, which may be another game's. */
  constructor(
    private readonly board: Board,
    private readonly showPlay: (view: PlayView) => void,
  ) {}

  get draft(): Draft {
    const { drafts } = this.board
    return drafts.inScratch ? drafts.scratch : drafts.guess
  }

  get keys(): string[][] {
    return this.board.view?.keys ?? []
  }

  get language(): string | undefined {
    return this.board.view?.language
  }

  get arrivals(): number {
    return this.board.arrivals
  }

  edit(change: (draft: Draft, keys: string[]) => Draft): void {
    this.board.next(() => this.redraft(change(this.draft, this.keys.flat())))
  }

  private redraft(draft: Draft): void {
    const { board } = this
    if (!board.view || board.view.ending) return
    const changed = draft.tiles.join() !== this.draft.tiles.join()
    if (board.drafts.inScratch) board.drafts.setScratch(draft)
    else board.drafts.setGuess(draft)
    if (!changed) return
    board.amending ||= board.refusal !== undefined
    board.refusal = undefined
    sound('key')
  }

  submit(atMs: number): void {
    const { board } = this
    board.next(async () => {
      await computersMove(board)
      const isSlip = this.lastEnter?.draft === this.draft && atMs - this.lastEnter.atMs < DOUBLE_ENTER_MS
      if (!board.view || isSlip) return
      if (board.drafts.inScratch) board.drafts.moveScratchToGuess()
      else if (!board.view.ending) await this.guess(board.view)
      else if (atMs - board.endedAtMs > RESULT_PAUSE_MS) board.goOn?.()
      this.lastEnter = { atMs, draft: this.draft }
    })
  }

  private async guess({ id }: PlayView): Promise<void> {
    const { board } = this
    const reply = await call('guess', {
      id,
      text: this.draft.tiles.join(''),
      typedAtMs: board.drafts.typedAtMs,
    })
    if (reply.ok) {
      // A saved guess shows that any fault of the disk is over.
      app.problem = undefined
      board.drafts.clear()
      board.showMove(reply.value)
    } else if (reply.refusal.code === 'playOver') board.open(() => call('openPlay', { id }))
    else if (reply.refusal.code === 'noSuchPlay') board.open(() => call('openLatest', { game: board.game }))
    else board.refuse(reply.refusal)
  }

  /** Text that doesn't fit the board is a challenge code, or else is refused with its reason. */
  paste(text: string): void {
    const { board } = this
    board.next(async () => {
      const draft = board.view && pasted(this.draft, text, board.view)
      if (!draft || draft.ok) return draft && this.redraft(draft.value)
      const reply = await call('openCode', { text: text.slice(0, LONGEST.message) })
      if (reply.ok) this.showPlay(reply.value)
      else if (reply.refusal.code !== 'noCode') board.refuse(reply.refusal)
      else if (!board.view?.ending) board.refuse(draft.refusal)
    })
  }
}
