import type { PageMemory } from '../../bridge/calls/app'
import type { PlayView } from '../../bridge/calls/play'
import { app } from '../app.svelte'
import { emptyDraft, isBlank, type Draft } from '../board/draft'
import { memory, rememberRows } from '../memory'

type Kept = NonNullable<PageMemory['scratches']>[number]

/** A play that has only been looked at gets another id after a restart, so a board is named by its place. */
function boardOf({ id, series, mode, day }: PlayView): string {
  return day || mode === 'practice' ? `${series} ${day ?? mode}` : id
}

/** What is being typed on one game's board. It outlives a restart. */
export class Drafts {
  guess = $state.raw<Draft>(emptyDraft(0))
  /** A row for trying tiles, which takes the typing while `inScratch`. */
  scratch = $state.raw<Draft>(emptyDraft(0))
  inScratch = $state(false)
  /** When the guess's first tile was typed. */
  typedAtMs?: number
  private board = ''

  /** The row that the typing goes to. */
  get draft(): Draft {
    return this.inScratch ? this.scratch : this.guess
  }

  set draft(draft: Draft) {
    if (this.inScratch) this.setScratch(draft)
    else this.setGuess(draft)
  }

  load(view: PlayView): void {
    this.board = boardOf(view)
    const isOwn = ({ board, tiles }: Kept): boolean => board === this.board && tiles.length === view.length
    const draftOf = (kept?: Kept): Draft =>
      kept && !view.ending ? { tiles: kept.tiles, cursor: kept.cursor } : emptyDraft(view.length)
    const guess = memory.drafts?.find(isOwn)
    this.guess = draftOf(guess)
    this.typedAtMs = guess?.typedAtMs
    this.scratch = draftOf(memory.scratches?.find(isOwn))
    this.inScratch = false
  }

  private setGuess(draft: Draft): void {
    this.guess = draft
    const typedAtMs = this.typedAtMs ?? Date.now() + app.clockLeadMs
    this.typedAtMs = isBlank(draft) ? undefined : typedAtMs
    rememberRows({ drafts: [{ ...this.kept(draft), typedAtMs }] })
  }

  setScratch(draft: Draft): void {
    this.scratch = draft
    rememberRows({ scratches: [this.kept(draft)] })
  }

  private kept({ tiles, cursor }: Draft): Kept {
    return { board: this.board, tiles: [...tiles], cursor }
  }

  clear(): void {
    const blank = emptyDraft(this.guess.tiles.length)
    // An unused scratch row isn't sent, since another tab may be using this board's.
    if (isBlank(this.scratch)) this.scratch = blank
    else this.setScratch(blank)
    this.inScratch = false
    this.setGuess(blank)
  }

  moveScratchToGuess(): void {
    this.inScratch = false
    if (isBlank(this.scratch)) return
    const gap = this.scratch.tiles.indexOf('')
    this.setGuess({ tiles: this.scratch.tiles, cursor: gap < 0 ? this.scratch.tiles.length : gap })
  }
}
