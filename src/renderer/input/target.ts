import type { Draft } from './draft'

/** Whatever a guess is typed into: a board, a line of analysis or a drill. */
export interface GuessTarget {
  readonly draft: Draft
  /** The rows of the keyboard. */
  readonly keys: string[][]
  /** That of an own list, where it decides which letter a capital is. */
  readonly language?: string
  /** Counts the times that the player came to it. Each one brings the focus. */
  readonly arrivals: number
  edit(change: (draft: Draft, keys: string[]) => Draft): void
  submit(atMs: number): void
  paste(text: string): void
}
