import type { CallName, Input, Reply } from '../bridge/calls'
import type { EventName, Events } from '../bridge/events'
import type { Transport } from '../bridge/transport'
import { overHttp } from './http-transport'

declare global {
  interface Window {
    /** Set by the preload script. A browser has none. */
    fullCount?: Transport
  }
}

const transport = window.fullCount ?? overHttp
const events = new EventTarget()

transport.listen(({ name, data }) => {
  events.dispatchEvent(new CustomEvent(name, { detail: data }))
  // Anything may have changed while the page wasn't listening.
  if (name === 'connected') events.dispatchEvent(new CustomEvent('changed'))
})

/** Listens for one of the services' events. Gives the way to stop, as an effect wants it. */
export function on<Name extends EventName>(name: Name, listener: (data: Events[Name]) => void): () => void {
  const receive = (event: Event): void => listener((event as CustomEvent<Events[Name]>).detail)
  events.addEventListener(name, receive)
  return () => events.removeEventListener(name, receive)
}

async function send<Name extends CallName>(
  input: Input<Name>,
  carry: (plain: unknown) => Promise<unknown>,
): Promise<Reply<Name>> {
  try {
    // The round trip turns Svelte's state proxies, which can't cross IPC, into plain data.
    return (await carry(JSON.parse(JSON.stringify(input)))) as Reply<Name>
  } catch {
    return { ok: false, refusal: { code: 'disconnected' } }
  }
}

/** A call that opens or saves a file asks the player for it: in a dialog, or by upload and download. */
export function call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
  return send<Name>(input, (plain) => transport.call(name, plain))
}

/** Makes a call that opens a file on one that the player dropped, and asks for none. */
export function callWithFile<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  file: File,
): Promise<Reply<Name>> {
  return send<Name>(input, (plain) => transport.callWithFile(name, plain, file))
}
