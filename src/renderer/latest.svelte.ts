import type { CallName, Input, Output } from '../bridge/calls'
import { app } from './app.svelte'

let early: { question: string; reply: Promise<unknown> } | undefined

/** Makes the call that a screen will make once its code has loaded, so that both take their time together. */
export function askEarly<Name extends CallName>(name: Name, input: Input<Name>): void {
  early = { question: JSON.stringify([name, input]), reply: app.ask(name, input) }
}

function ask<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name> | undefined> {
  const made = early?.question === JSON.stringify([name, input]) && early.reply
  early = undefined
  return (made || app.ask(name, input)) as Promise<Output<Name> | undefined>
}

/**
 * Keeps the reply to a call up to date with its input, for as long as the component lives.
 * One call is out at a time, so fast typing doesn't pile them up.
 */
export function latest<Name extends CallName>(
  name: Name,
  input: () => Input<Name>,
): { readonly value: Output<Name> | undefined } {
  let value = $state.raw<Output<Name>>()
  let wanted: Input<Name> | undefined
  let asking = false

  async function catchUp(): Promise<void> {
    asking = true
    while (wanted) {
      const asked = wanted
      wanted = undefined
      const reply = await ask(name, asked)
      if (!wanted && reply !== undefined) value = reply
    }
    asking = false
  }

  $effect(() => {
    wanted = input()
    // The figures are as seen today, so a new day asks again.
    void app.today
    if (!asking) void catchUp()
  })

  return {
    get value() {
      return value
    },
  }
}
