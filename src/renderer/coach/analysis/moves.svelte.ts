import type { BoardView } from '../../../bridge/calls/analysis'
import type { Problem } from '../../../bridge/problems'
import { Mark, type Clue, type Feedback } from '../../../domain/clues/marks'
import { spell } from '../../../domain/clues/spelling'
import { app } from '../../app.svelte'
import { isBlank } from '../../board/draft'
import { digitOf, isShortcut } from '../../board/keystrokes'
import { Typing, type GuessTaker } from '../../board/typing.svelte'
import { call } from '../../bridge'
import type { Analysis } from './analysis.svelte'
import type { Findings } from './findings.svelte'

/** What each component of the analysis board gets. */
export interface Parts {
  analysis: Analysis
  moves: Moves
  findings: Findings
}

const NEXT_MARK: Record<Mark, Mark> = { '-': Mark.EXIST, Y: Mark.MATCHED, G: Mark.MISMATCHED }

/** These also move within a guess, so they step only while nothing is typed. */
const ALONG: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
}
const ACROSS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 }

/** A letter that was green in its place before will be again. */
function likelyMarks(guess: string, earlier: readonly Clue[]): Mark[] {
  const wasGreen = (tile: string, place: number): boolean =>
    earlier.some(
      ({ guess, feedback }) =>
        feedback.kind === 'marks' && feedback.marks[place] === Mark.MATCHED && spell(guess)[place] === tile,
    )
  return spell(guess).map((tile, place) => (wasGreen(tile, place) ? Mark.MATCHED : Mark.MISMATCHED))
}

/** What the player does on the analysis board. Where there is no secret, it asks for each guess's feedback. */
export class Moves implements GuessTaker {
  /** A guess that waits to be told what it got. */
  unanswered = $state.raw<{ guess: string; marks: Mark[] }>()
  readonly typing: Typing

  constructor(private readonly analysis: Analysis) {
    this.typing = new Typing(this)
  }

  get shape(): BoardView {
    return this.analysis.board
  }

  /** Another game may accept words that this list doesn't. */
  get mayInsist(): boolean {
    return this.typing.refusal?.code === 'notInList' && this.analysis.isEntering
  }

  get wantsEnter(): boolean {
    return this.mayInsist || this.unanswered !== undefined
  }

  onedit(): void {
    this.analysis.hasMoved = true
    this.unanswered = undefined
  }

  async enter(text: string): Promise<void> {
    const { unanswered } = this
    if (unanswered && this.shape.feedback === 'marks')
      await this.tell({ kind: 'marks', marks: unanswered.marks })
    else if (!unanswered && text) await this.guess(text)
  }

  /** Runs `task` after what has been typed already. */
  private next(task: () => void | Promise<void>): void {
    this.analysis.hasMoved = true
    this.typing.next(task)
  }

  /** For a button that changes the rows. It may leave, so the focus goes to the guess. */
  change(action: () => void | Promise<Problem | undefined>): void {
    this.next(async () => {
      this.settle(await action())
      this.typing.focus()
    })
  }

  /** After a change of the rows, the draft has done its work. */
  private settle(problem?: Problem | void): void {
    if (problem) return this.typing.refuse(problem)
    this.typing.clear()
    this.unanswered = undefined
  }

  /** A refusal, or a question about the feedback, belongs to the turn that it came at. */
  private goTo(turn: number): void {
    if (this.analysis.amending) this.typing.clear()
    this.typing.refusal = this.unanswered = undefined
    this.analysis.select(turn)
  }

  select(turn: number): void {
    this.next(() => this.goTo(turn))
  }

  step(by: number): void {
    this.next(() => this.goTo(this.analysis.turn + by))
  }

  /** For a word that was clicked. */
  tryWord(text: string): void {
    this.next(() => {
      this.settle()
      return this.guess(text)
    })
  }

  private async guess(text: string): Promise<void> {
    const { board, before: clues, secret, subject, turn, isEntering } = this.analysis
    const reply = await call('tryGuess', {
      rules: board.rules,
      clues,
      text,
      secret,
      unlisted: this.mayInsist,
    })
    if (!reply.ok) return this.typing.refuse(reply.refusal)
    const { guess } = reply.value
    const marks = isEntering ? subject.colours?.[turn] : undefined
    const feedback: Feedback | undefined = marks ? { kind: 'marks', marks } : reply.value.feedback
    if (feedback) this.settle(await this.analysis.play({ guess, feedback }))
    else this.askFeedback(guess, likelyMarks(guess, clues))
  }

  private askFeedback(guess: string, marks: Mark[]): void {
    this.typing.clear()
    this.typing.draft = { tiles: spell(guess), cursor: marks.length }
    this.unanswered = { guess, marks }
  }

  cycleMark(place: number): void {
    if (!this.unanswered) return
    const marks = this.unanswered.marks.map((mark, at) => (at === place ? NEXT_MARK[mark] : mark))
    this.unanswered = { ...this.unanswered, marks }
  }

  answer(feedback: Feedback): void {
    this.next(() => this.tell(feedback))
  }

  private async tell(feedback: Feedback): Promise<void> {
    if (!this.unanswered) return
    this.settle(await this.analysis.play({ guess: this.unanswered.guess, feedback }))
    this.typing.focus()
  }

  /** Puts the chosen row back into the draft, with the feedback too if that was entered by hand. */
  amend(): void {
    this.next(() => {
      const { analysis, typing } = this
      const { guess, feedback } = analysis.played[analysis.turn]
      analysis.amending = true
      this.askFeedback(guess, feedback.kind === 'marks' ? feedback.marks : likelyMarks(guess, []))
      if (analysis.subject.secret || analysis.subject.colours) this.unanswered = undefined
      typing.draft = { ...typing.draft, selected: true }
      typing.focus()
    })
  }

  /** The board's own keys. They wait their turn behind what was typed, and the rest go on to the guess. */
  keydown(event: KeyboardEvent): void {
    const inField =
      event.target instanceof Element && event.target.closest('input:not(.guess), select, dialog')
    const action =
      !app.dialog && !inField && !isShortcut(event) && !event.isComposing && this.actionFor(event)
    if (!action) return
    event.preventDefault()
    this.next(action)
  }

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const inDetails = event.target instanceof Element && event.target.closest('.details')
    const step = (isBlank(this.typing.draft) && ALONG[event.key]) || (!inDetails && ACROSS[event.key])
    if (step) return () => this.goTo(this.analysis.turn + step)
    if (event.key === 'Escape') return () => this.escape()
    const place = Number(digitOf(event))
    const picksColour = this.shape.feedback === 'marks' && !this.typing.keys.flat().includes(String(place))
    return picksColour && place > 0 ? () => this.cycleMark(place - 1) : undefined
  }

  private escape(): void {
    if (isBlank(this.typing.draft) && !this.analysis.amending) this.analysis.backToGame()
    this.analysis.amending = false
    this.settle()
  }
}
