import type { PlayView } from '../../bridge/calls/play'
import { app } from '../app.svelte'
import { emptyDraft, type Draft } from '../input/draft'
import { memory, remember } from '../memory'

const KEPT_DRAFTS = 20

/** A play that has only been looked at gets another id after a restart, so a board is named by its place. */
function boardOf({ id, series, mode, day }: PlayView): string {
  return day || mode === 'practice' ? `${series} ${day ?? mode}` : id
}

/** What is being typed on one game's board. The guess outlives a restart. */
export class Drafts {
  guess = $state.raw<Draft>(emptyDraft(0))
  /** A row for trying tiles, which takes the typing while `inScratch`. */
  scratch = $state.raw<Draft>(emptyDraft(0))
  inScratch = $state(false)
  /** When the guess's first tile was typed. */
  typedAtMs?: number
  private board = ''

  load(view: PlayView): void {
    this.board = boardOf(view)
    const kept = memory.drafts?.find(
      ({ board, tiles }) => board === this.board && tiles.length === view.length,
    )
    this.guess = kept && !view.ending ? { tiles: kept.tiles, cursor: kept.cursor } : emptyDraft(view.length)
    this.typedAtMs = kept?.typedAtMs
    this.scratch = emptyDraft(view.length)
    this.inScratch = false
  }

  setGuess(draft: Draft): void {
    this.guess = draft
    const typedAtMs = draft.tiles.some(Boolean) ? (this.typedAtMs ?? Date.now() + app.clockLeadMs) : undefined
    this.typedAtMs = typedAtMs
    const own = typedAtMs
      ? [{ board: this.board, tiles: [...draft.tiles], cursor: draft.cursor, typedAtMs }]
      : []
    const others = memory.drafts?.filter(({ board }) => board !== this.board) ?? []
    remember('drafts', [...own, ...others].slice(0, KEPT_DRAFTS))
  }

  clear(): void {
    this.scratch = emptyDraft(this.guess.tiles.length)
    this.inScratch = false
    this.setGuess(this.scratch)
  }

  moveScratchToGuess(): void {
    this.inScratch = false
    if (!this.scratch.tiles.some(Boolean)) return
    const gap = this.scratch.tiles.indexOf('')
    this.setGuess({ tiles: this.scratch.tiles, cursor: gap < 0 ? this.scratch.tiles.length : gap })
  }
}
