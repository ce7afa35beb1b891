import type { BoardView, LineView } from '../../../bridge/calls/analysis'
import { MOST_JUDGED } from '../../../bridge/limits'
import type { Problem } from '../../../bridge/problems'
import type { Clue, Mark } from '../../../domain/clues/marks'
import type { Day } from '../../../domain/days'
import { call } from '../../bridge'

export interface Subject {
  board: BoardView
  game: LineView
  secret?: string
  /** What each guess got, where the guesses are still to be typed. */
  colours?: Mark[][]
  /** The day of those colours. */
  day?: Day
  /** Whether the guesses are the other side's of a duel. */
  isRivals?: boolean
  helped?: boolean
  /** Only a game from elsewhere has this: it is entered, and so can be corrected, on the board. */
  onedit?(clues: Clue[]): void
}

/** A way that the game might have gone. It has the game's rows before `from`. */
interface Line extends LineView {
  from: number
  /** Another secret that fits those rows. */
  secret?: string
  /** Where the coach has played it: the guesses that it needs in all, of which the rows may show fewer. */
  coach?: { guesses: number | null }
}

/** A game, a line that branches from it, and the turn that is being looked at. */
export class Analysis {
  game: LineView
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
    this.game = $state.raw(subject.game)
  }

  get board(): BoardView {
    return this.subject.board
  }

  get isEditable(): boolean {
    return this.subject.onedit !== undefined
  }

  get played(): Clue[] {
    return this.game.clues
  }

  /** The rows on the board. */
  get clues(): Clue[] {
    return this.line?.clues ?? this.played
  }

  get before(): Clue[] {
    return this.clues.slice(0, this.turn)
  }

  get isOver(): boolean {
    return (this.line ?? this.game).outcome !== null
  }

  get lastTurn(): number {
    return this.clues.length - Number(this.isOver)
  }

  /** The chosen row, or at the end of the rows, the one that was played last. */
  get judgedTurn(): number {
    return Math.min(this.turn, this.clues.length - 1)
  }

  /** Whether the next guess goes into the game itself, and not into a line. */
  get isEntering(): boolean {
    return this.isEditable && !this.line && (this.amending || this.turn === this.played.length)
  }

  /** What the next guess is scored against, if that is known. */
  get secret(): string | undefined {
    const found = this.game.outcome === 'won' && !this.isEntering ? this.played.at(-1)?.guess : undefined
    return this.line?.secret ?? this.subject.secret ?? found
  }

  select(turn: number): void {
    if (this.retrying) return
    this.turn = Math.max(0, Math.min(turn, this.lastTurn))
    this.amending = false
    this.hasMoved = true
  }

  /** Has the services say how far these rows go and how they end. Gives the problem if they can't. */
  private async replay(clues: Clue[], take: (rows: LineView) => void): Promise<Problem | undefined> {
    const reply = await call('replayLine', { rules: this.board.rules, clues: clues.slice(0, MOST_JUDGED) })
    if (!reply.ok) return reply.refusal
    take(reply.value)
    this.turn = this.lastTurn
    this.amending = false
    this.hasMoved = true
  }

  private replaceRow(...clues: Clue[]): Promise<Problem | undefined> {
    return this.replay(this.played.toSpliced(this.turn, 1, ...clues), (game) => {
      this.game = game
      this.subject.onedit?.(game.clues)
    })
  }

  private branch(clues: Clue[], coach?: Line['coach']): Promise<Problem | undefined> {
    const { line, turn } = this
    return this.replay([...this.before, ...clues], (rows) => {
      this.line = { ...line, ...rows, coach, from: Math.min(line?.from ?? turn, turn) }
      this.retrying &&= !this.isOver
    })
  }

  /** Plays on from the chosen turn. */
  async play(clue: Clue): Promise<Problem | undefined> {
    if (this.isEntering) return this.replaceRow(clue)
    if (JSON.stringify(clue) === JSON.stringify(this.clues[this.turn])) return void this.select(this.turn + 1)
    return this.branch([clue])
  }

  async letCoachPlay(): Promise<Problem | undefined> {
    const { board, before: clues, secret } = this
    if (secret === undefined) return undefined
    const reply = await call('coachsLine', { rules: board.rules, clues, secret })
    if (!reply.ok) return reply.refusal
    const { guesses } = reply.value
    return this.branch(reply.value.clues, { guesses: guesses === null ? null : clues.length + guesses })
  }

  showCoachsGame(): Promise<Problem | undefined> {
    this.backToGame()
    this.select(0)
    return this.letCoachPlay()
  }

  remove(): Promise<Problem | undefined> {
    return this.replaceRow()
  }

  retry(secret = this.line?.secret): void {
    const { line, turn } = this
    this.select(turn)
    this.line = { from: Math.min(line?.from ?? turn, turn), clues: this.before, outcome: null, secret }
    this.retrying = true
  }

  backToGame(): void {
    const from = this.line?.from ?? this.turn
    this.line = undefined
    this.retrying = false
    this.select(from)
  }
}
