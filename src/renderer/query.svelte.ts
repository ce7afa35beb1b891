import { untrack } from 'svelte'
import type { CallName, Input, Output, Reply } from '../bridge/calls'
import type { EventName } from '../bridge/events'
import type { Problem } from '../bridge/problems'
import { app } from './app.svelte'
import { call, on } from './bridge'

export interface Question<Name extends CallName = CallName> {
  name: Name
  input: Input<Name>
}

interface Options<Name extends CallName> {
  /** The screen shows the problem itself, so no banner does. */
  quiet?: boolean
  /** What else the answer depends on. A change in it makes another question. */
  about?: () => unknown
  /** An event that outdates the answer, as a change of the history always does. */
  refreshOn?: EventName
  /** Hears every answer, even one that came too late to be shown. */
  onanswer?: (question: Question<Name>, value: Output<Name>) => void
}

let changes = $state(0)
let early: { key: string; reply: Promise<unknown> } | undefined

/** For when the history has changed beneath the screens. */
export function refreshQueries(): void {
  early = undefined
  changes++
}

on('changed', refreshQueries)

/** Makes the call that a screen will make once its code has loaded, so that both take their time together. */
export function askEarly<Name extends CallName>(name: Name, input: Input<Name>): void {
  early = { key: JSON.stringify({ name, input }), reply: call(name, input) }
}

function send<Name extends CallName>(question: Question<Name>): Promise<Reply<Name>> {
  const made = early?.key === JSON.stringify(question) && early.reply
  early = undefined
  return (made || call(question.name, question.input)) as Promise<Reply<Name>>
}

/**
 * Keeps the answer to a question up to date, for as long as the component lives. One call is out at a time,
 * so fast typing doesn't pile them up, and the reply to an outdated question is never shown.
 */
export class Query<Name extends CallName> {
  /** The latest answer. It stays while another is on its way, and beside a problem, so nothing flickers. */
  value = $state.raw<Output<Name>>()
  /** Why the present question has no answer. */
  problem = $state.raw<Problem>()
  /** Whether a call is out. */
  pending = $state(false)

  private answered = $state<string>()
  private wanted = $state<string>()
  private refreshes = $state(0)
  private waiting?: Question<Name>
  /** What the call that is out asked, unless its reply has been overtaken. */
  private awaited?: string

  /** While there is no question, nothing is asked. */
  constructor(
    question: () => Question<Name> | undefined,
    private readonly options: Options<Name> = {},
  ) {
    $effect(() => {
      // The figures are as seen today, so a new day asks again.
      void [app.today, changes, this.refreshes]
      const asked = question()
      const key = asked && JSON.stringify([asked, options.about?.()])
      untrack(() => this.want(asked, key))
      return () => (this.waiting = undefined)
    })
    $effect(() => () => (this.awaited = undefined))
    $effect(() => options.refreshOn && on(options.refreshOn, () => this.refresh()))
  }

  /** The answer, unless it is to an earlier question. */
  get current(): Output<Name> | undefined {
    return this.answered === this.wanted ? this.value : undefined
  }

  /** Asks the same question again. */
  refresh(): void {
    this.problem = undefined
    untrack(() => this.refreshes++)
  }

  /** Takes an answer to the present question that another call brought. */
  set(value: Output<Name>): void {
    if (JSON.stringify(value) !== JSON.stringify(this.value)) this.value = value
    this.answered = this.wanted
    this.problem = this.awaited = undefined
  }

  private want(question: Question<Name> | undefined, key: string | undefined): void {
    if (key !== this.wanted) this.problem = undefined
    this.waiting = question
    this.wanted = key
    if (!this.pending) void this.catchUp()
  }

  private async catchUp(): Promise<void> {
    for (let question = this.waiting; question; question = this.waiting) {
      this.waiting = undefined
      this.awaited = this.wanted
      this.pending = true
      const reply = await send(question)
      if (this.awaited && this.awaited === this.wanted) this.take(reply)
      if (reply.ok) this.options.onanswer?.(question, reply.value)
    }
    this.pending = false
  }

  private take(reply: Reply<Name>): void {
    if (reply.ok) return this.set(reply.value)
    this.problem = reply.refusal
    if (!this.options.quiet && reply.refusal.code !== 'cancelled') app.problem = reply.refusal
  }
}

/** How a screen asks the services. While `input` gives `undefined`, nothing is asked. */
export function query<Name extends CallName>(
  name: Name,
  input: () => Input<Name> | undefined,
  options?: Options<Name>,
): Query<Name> {
  return new Query(() => {
    const given = input()
    return given && { name, input: given }
  }, options)
}
