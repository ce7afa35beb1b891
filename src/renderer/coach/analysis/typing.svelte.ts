import type { Problem } from '../../../bridge/problems'
import { Mark, type Clue, type Feedback } from '../../../domain/clues/marks'
import { spell } from '../../../domain/clues/spelling'
import { call } from '../../bridge'
import { emptyDraft, write, type Draft } from '../../input/draft'
import { pasted } from '../../input/paste'
import type { GuessTarget } from '../../input/target'
import { Queue } from '../../play/queue'
import type { Analysis } from './analysis.svelte'

const NEXT_MARK: Record<Mark, Mark> = { '-': Mark.EXIST, Y: Mark.MATCHED, G: Mark.MISMATCHED }

/** A letter that was green in its place before will be again. */
function likelyMarks(guess: string, earlier: readonly Clue[]): Mark[] {
  const wasGreen = (tile: string, place: number): boolean =>
    earlier.some(
      ({ guess, feedback }) =>
        feedback.kind === 'marks' && feedback.marks[place] === Mark.MATCHED && spell(guess)[place] === tile,
    )
  return spell(guess).map((tile, place) => (wasGreen(tile, place) ? Mark.MATCHED : Mark.MISMATCHED))
}

/** Turns typing into guesses on the analysis board, and asks for the feedback where there is no secret. */
export class Typing implements GuessTarget {
  draft: Draft
  refusal = $state.raw<Problem>()
  /** A guess that waits to be told what it got. */
  unanswered = $state.raw<{ guess: string; marks: Mark[] }>()
  arrivals = $state(0)
  private readonly queue = new Queue()

  constructor(private readonly analysis: Analysis) {
    this.draft = $state.raw(emptyDraft(analysis.board.length))
  }

  get keys(): string[][] {
    return this.analysis.board.keys
  }

  get language(): string | undefined {
    return this.analysis.board.language
  }

  get isEmpty(): boolean {
    return !this.draft.tiles.some(Boolean)
  }

  /** Another game may accept words that this list doesn't. */
  get mayInsist(): boolean {
    return this.refusal?.code === 'notInList' && this.analysis.isEntering
  }

  /** Runs `task` after what has been typed already. */
  next(task: () => void | Promise<void>): void {
    this.analysis.hasMoved = true
    this.queue.add(task)
  }

  private show(draft: Draft): void {
    Object.assign(this, { draft, refusal: undefined, unanswered: undefined })
  }

  clear(): void {
    this.show(emptyDraft(this.analysis.board.length))
  }

  /** A refusal, or a question about the feedback, belongs to the turn that it came at. */
  select(turn: number): void {
    if (this.analysis.amending) this.clear()
    else this.show(this.draft)
    this.analysis.select(turn)
  }

  edit(change: (draft: Draft, keys: string[]) => Draft): void {
    this.next(() => {
      const draft = change(this.draft, this.keys.flat())
      if (draft.tiles.join() === this.draft.tiles.join()) this.draft = draft
      else this.show(draft)
    })
  }

  paste(text: string): void {
    this.next(() => {
      const draft = pasted(this.draft, text, this.analysis.board)
      if (draft.ok) this.show(draft.value)
      else this.refusal = draft.refusal
    })
  }

  submit(): void {
    this.next(async () => {
      const { unanswered, analysis } = this
      if (unanswered && analysis.board.feedback === 'marks')
        this.answer({ kind: 'marks', marks: unanswered.marks })
      else if (!unanswered && !this.isEmpty) await this.guess(this.draft.tiles.join(''))
    })
  }

  /** For a word that was clicked. */
  tryWord(text: string): void {
    this.next(() => {
      this.clear()
      return this.guess(text)
    })
  }

  letCoachPlay(): void {
    this.next(async () => {
      const { board, before: clues, secret } = this.analysis
      const reply =
        secret === undefined ? undefined : await call('coachsLine', { rules: board.rules, clues, secret })
      this.clear()
      if (reply?.ok) this.analysis.play(...reply.value)
      else this.refusal = reply?.refusal
      this.arrivals++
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
    if (!reply.ok) return void (this.refusal = reply.refusal)
    const { guess, feedback } = reply.value
    const marks = isEntering ? subject.colours?.[turn] : undefined
    if (marks) this.play({ guess, feedback: { kind: 'marks', marks } })
    else if (feedback) this.play({ guess, feedback })
    else this.askFeedback(guess, likelyMarks(guess, clues))
  }

  private askFeedback(guess: string, marks: Mark[]): void {
    this.show(write(emptyDraft(marks.length), spell(guess)))
    this.unanswered = { guess, marks }
  }

  private play(clue: Clue): void {
    this.clear()
    this.analysis.play(clue)
  }

  cycleMark(place: number): void {
    if (!this.unanswered) return
    const marks = this.unanswered.marks.map((mark, at) => (at === place ? NEXT_MARK[mark] : mark))
    this.unanswered = { ...this.unanswered, marks }
  }

  answer(feedback: Feedback): void {
    if (!this.unanswered) return
    this.play({ guess: this.unanswered.guess, feedback })
    this.arrivals++
  }

  /** Puts the chosen row back into the draft, with the feedback too if that was entered by hand. */
  amend(): void {
    const { analysis } = this
    const { guess, feedback } = analysis.played[analysis.turn]
    analysis.amending = true
    this.askFeedback(guess, feedback.kind === 'marks' ? feedback.marks : likelyMarks(guess, []))
    if (analysis.subject.secret || analysis.subject.colours) this.unanswered = undefined
    this.arrivals++
  }
}
