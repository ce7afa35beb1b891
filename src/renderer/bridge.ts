import type { CallName, Input, Reply } from '../bridge/calls'
import type { Transport } from '../bridge/transport'

declare global {
  interface Window {
    /** Set by the preload script. A browser has none. */
    fullCount?: Transport
  }
}

const overHttp: Transport = {
  call: async (name, input) =>
    (await fetch('call', { method: 'POST', body: JSON.stringify({ name, input }) })).json(),
  onCommand: () => undefined,
}

export const transport = window.fullCount ?? overHttp

export async function call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
  try {
    // The round trip turns Svelte's state proxies, which can't cross IPC, into plain data.
    return (await transport.call(name, JSON.parse(JSON.stringify(input)))) as Reply<Name>
  } catch {
    return { ok: false, refusal: { code: 'disconnected' } }
  }
}
