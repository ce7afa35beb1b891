import { untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import type { CallName, Input, Output } from '../../../bridge/calls'
import type { Problem } from '../../../bridge/problems'
import { call } from '../../bridge'

export interface Question<Name extends CallName = CallName> {
  name: Name
  input: Input<Name>
}

/** The coach's answers, fetched one at a time, so that what matters most is never behind what no longer does. */
export class Answers {
  /** It stops the asking until it is cleared. */
  problem = $state.raw<Problem>()
  /** The question that is out. */
  pending = $state<string>()
  private readonly known = new SvelteMap<string, unknown>()

  /** Asks for the first of `wanted` that isn't known, for as long as the component lives. */
  constructor(wanted: () => Question[]) {
    $effect(() => {
      if (this.pending || this.problem) return
      const next = wanted().find((question) => !this.known.has(JSON.stringify(question)))
      if (next) untrack(() => this.ask(next))
    })
  }

  private async ask(question: Question): Promise<void> {
    const key = (this.pending = JSON.stringify(question))
    const reply = await call(question.name, question.input)
    if (reply.ok) this.known.set(key, reply.value)
    else this.problem = reply.refusal
    this.pending = undefined
  }

  to<Name extends CallName>(question: Question<Name> | undefined): Output<Name> | undefined {
    return question && (this.known.get(JSON.stringify(question)) as Output<Name> | undefined)
  }
}
