import type { CallName, Input, Output, Reply } from '../bridge/calls'
import type { Problem } from '../bridge/problems'
import type { PlayView } from '../bridge/calls/play'

/** Makes the bridge's calls, with their types, over any transport. */
export abstract class Caller {
  abstract send(name: unknown, input: unknown): Promise<unknown>

  reply<Name extends CallName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
    return this.send(name, input) as Promise<Reply<Name>>
  }

  /** For a call that must succeed. */
  async ask<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const reply = await this.reply(name, input)
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.refusal)}`)
    return reply.value
  }

  async refusal<Name extends CallName>(name: Name, input: Input<Name>): Promise<Problem | undefined> {
    const reply = await this.reply(name, input)
    return reply.ok ? undefined : reply.refusal
  }

  async play(board: PlayView, ...texts: string[]): Promise<PlayView> {
    let view = board
    for (const text of texts) view = await this.ask('guess', { id: view.id, text })
    return view
  }
}
