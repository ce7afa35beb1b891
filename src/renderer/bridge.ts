import type { CallName, Input, Reply } from '../bridge/calls'
import type { FileTransport } from '../bridge/file-transfer'
import type { Transport } from '../bridge/transport'
import { overHttp } from './http-transport'

declare global {
  interface Window {
    /** Set by the preload script. A browser has none. */
    fullCount?: Transport & FileTransport
  }
}

export const transport = window.fullCount ?? overHttp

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
