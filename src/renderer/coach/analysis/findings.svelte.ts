import { SvelteMap } from 'svelte/reactivity'
import type { CallName, Output } from '../../../bridge/calls'
import type { BoardsCandidates, ReviewView, TurnView } from '../../../bridge/calls/analysis'
import type { Clue } from '../../../domain/clues/marks'
import type { Group, TopGuess } from '../../../domain/coach/types'
import { Query, type Question } from '../../query.svelte'
import type { Analysis } from './analysis.svelte'

type AboutRows = 'judgeTurn' | 'candidates' | 'contradiction' | 'topGuesses'

/** What the player has opened. It stays as it was left, from turn to turn and from game to game. */
export const unfolded = $state({ comparison: false })

/** What the coach has to say about the board, each part as soon as it has come. */
export class Findings {
  /** One question at a time, so that what matters most is never behind what no longer does. */
  readonly asking: Query<CallName>
  private readonly known = new SvelteMap<string, unknown>()

  constructor(private readonly analysis: Analysis) {
    this.asking = new Query(() => this.unanswered, {
      quiet: true,
      onanswer: (question, value) => this.known.set(JSON.stringify(question), value),
    })
  }

  private readonly next = $derived.by(() =>
    JSON.stringify(this.wanted().find((question) => question && !this.known.has(JSON.stringify(question)))),
  )

  /** The most pressing question without an answer. It is the same object for as long as it says the same. */
  readonly unanswered: Question | undefined = $derived(this.next && JSON.parse(this.next))

  private answerTo<Name extends CallName>(question: Question<Name> | undefined): Output<Name> | undefined {
    return question && (this.known.get(JSON.stringify(question)) as Output<Name> | undefined)
  }

  private about<Name extends AboutRows>(name: Name, clues: Clue[]): Question<Name> {
    return { name, input: { rules: this.analysis.board.rules, clues } } as Question<Name>
  }

  private aboutTurn(turn: number): Question<'judgeTurn'> | undefined {
    const { clues } = this.analysis
    return clues[turn] && this.about('judgeTurn', clues.slice(0, turn + 1))
  }

  private aboutGame(): Question<'judgeLine'> {
    const { board, played, subject } = this.analysis
    return { name: 'judgeLine', input: { rules: board.rules, clues: played, secret: subject.secret } }
  }

  private aboutSplit(guess: string | null | undefined): Question<'groups'> | undefined {
    const { board, before } = this.analysis
    return guess ? { name: 'groups', input: { rules: board.rules, clues: before, guess } } : undefined
  }

  /** Only feedback that was entered by hand can be wrong. */
  private aboutSlips(): Question<'contradiction'> | undefined {
    const { subject, clues } = this.analysis
    return subject.secret ? undefined : this.about('contradiction', clues)
  }

  /** The most pressing first. */
  private wanted(): (Question | undefined)[] {
    const { turn, clues, before } = this.analysis
    const [turns, candidates] = [clues.map((_, at) => this.aboutTurn(at)), this.about('candidates', before)]
    const verdicts = [
      this.aboutSlips(),
      turns[this.analysis.judgedTurn],
      candidates,
      ...turns,
      this.aboutGame(),
    ]
    if (this.analysis.retrying || this.count === 0) return verdicts
    const top = unfolded.comparison || !clues[turn] ? this.about('topGuesses', before) : undefined
    const isSplit = unfolded.comparison && this.analysis.board.variant.boards === 1
    const splits = isSplit ? [clues[turn]?.guess, this.better ?? this.best] : []
    return [...verdicts, top, ...splits.map((guess) => this.aboutSplit(guess))]
  }

  /** No guess can be judged after clues that contradict each other. */
  turn(turn: number): TurnView | undefined {
    const view = this.answerTo(this.aboutTurn(turn))
    return view?.before || this.contradiction.length === 0 ? view : undefined
  }

  get review(): ReviewView | undefined {
    return this.answerTo(this.aboutGame())
  }

  get contradiction(): number[] {
    return this.answerTo(this.aboutSlips()) ?? []
  }

  get candidates(): BoardsCandidates | undefined {
    return this.answerTo(this.about('candidates', this.analysis.before))
  }

  /** Of all boards. */
  get count(): number {
    return this.candidates?.reduce((sum, board) => sum + (board?.count ?? 0), 0) ?? 0
  }

  get top(): TopGuess[] | undefined {
    return this.answerTo(this.about('topGuesses', this.analysis.before))
  }

  /** The coach's guess at the chosen turn. */
  get best(): string | null | undefined {
    return this.turn(this.analysis.turn)?.best ?? this.top?.[0]?.guess
  }

  /** What a slip at the chosen turn is held against. */
  get better(): string | undefined {
    return this.turn(this.analysis.turn)?.better?.guess
  }

  groups(guess: string): Group[] | undefined {
    return this.answerTo(this.aboutSplit(guess))
  }
}
