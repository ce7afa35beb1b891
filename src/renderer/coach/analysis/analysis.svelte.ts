import type { BoardView } from '../../../bridge/calls/analysis'
import { MOST_JUDGED } from '../../../bridge/coach-limits'
import { Mark, type Clue, type Feedback } from '../../../domain/clues/marks'

export interface Subject {
  board: BoardView
  clues: Clue[]
  secret?: string
  /** What each guess got, where the guesses are still to be typed. */
  colours?: Mark[][]
  /** A game that was played elsewhere is entered, and so can be corrected, on the board. */
  editable: boolean
}

/** A way that the game might have gone. It has the game's rows before `from`. */
interface Line {
  from: number
  clues: Clue[]
  /** Another secret that fits those rows. */
  secret?: string
}

function isWinning(feedback: Feedback, length: number): boolean {
  if (feedback.kind === 'count') return feedback.strikes === length
  return feedback.marks.every((mark) => mark === Mark.MATCHED)
}

/** A game, a line that branches from it, and the turn that is being looked at. */
export class Analysis {
  played: Clue[]
  line = $state.raw<Line>()
  /** From 0. One past the last row is the guess that is still to be made. */
  turn = $state(0)
  /** The coach says nothing while the player tries again. */
  retrying = $state(false)
  /** Whether the next guess replaces the chosen row of the game itself. */
  amending = $state(false)
  /** Once the player has moved, the board no longer goes to the turning point by itself. */
  hasMoved = false

  constructor(readonly subject: Subject) {
    this.played = $state.raw(subject.clues)
  }

  get board(): BoardView {
    return this.subject.board
  }

  /** The rows on the board. */
  get clues(): Clue[] {
    return this.line?.clues ?? this.played
  }

  get before(): Clue[] {
    return this.clues.slice(0, this.turn)
  }

  isWon(clues = this.clues): boolean {
    return clues.some(({ feedback }) => isWinning(feedback, this.board.length))
  }

  isOver(clues = this.clues): boolean {
    return this.isWon(clues) || clues.length >= (this.board.limit ?? MOST_JUDGED)
  }

  get lastTurn(): number {
    return this.clues.length - Number(this.isOver())
  }

  /** The chosen row, or at the end of the rows, the one that was played last. */
  get judgedTurn(): number {
    return Math.min(this.turn, this.clues.length - 1)
  }

  /** Whether the next guess goes into the game itself, and not into a line. */
  get isEntering(): boolean {
    return this.subject.editable && !this.line && (this.amending || this.turn === this.played.length)
  }

  /** What the next guess is scored against, if that is known. */
  get secret(): string | undefined {
    const found = this.isWon(this.played) && !this.isEntering ? this.played.at(-1)?.guess : undefined
    return this.line?.secret ?? this.subject.secret ?? found
  }

  select(turn: number): void {
    if (this.retrying) return
    this.turn = Math.max(0, Math.min(turn, this.lastTurn))
    this.amending = false
    this.hasMoved = true
  }

  private enter(clue: Clue): void {
    const later = this.isWon([clue]) ? [] : this.played.slice(this.turn + 1)
    this.played = [...this.before, clue, ...later]
    this.select(Infinity)
  }

  /** Plays on from the chosen turn. */
  play(...clues: Clue[]): void {
    const { line, turn } = this
    if (this.isEntering && clues.length === 1) return this.enter(clues[0])
    if (clues.length === 1 && JSON.stringify(clues[0]) === JSON.stringify(this.clues[turn]))
      return this.select(turn + 1)
    const rows = [...this.before, ...clues].slice(0, this.board.limit ?? MOST_JUDGED)
    this.line = { ...line, from: Math.min(line?.from ?? turn, turn), clues: rows }
    this.retrying &&= !this.isOver()
    this.turn = this.lastTurn
    this.amending = false
    this.hasMoved = true
  }

  remove(): void {
    this.played = this.played.filter((_, turn) => turn !== this.turn)
    this.select(Infinity)
  }

  retry(secret = this.line?.secret): void {
    const { line, turn } = this
    this.select(turn)
    this.line = { from: Math.min(line?.from ?? turn, turn), clues: this.before, secret }
    this.retrying = true
  }

  backToGame(): void {
    const from = this.line?.from ?? this.turn
    this.line = undefined
    this.retrying = false
    this.select(from)
  }
}
