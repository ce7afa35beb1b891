import type { SentEvent } from './events'

export const CALL_CHANNEL = 'full-count:call'
export const EVENT_CHANNEL = 'full-count:event'

/** Over HTTP a file is the body. Its name and the call, or the reply, are in this header. */
export const FILE_HEADER = 'full-count-file'

/** Carries calls to the handlers and events back: over IPC in the app, over HTTP in `serve`. */
export interface Transport {
  call(name: string, input: unknown): Promise<unknown>
  /** For a call that opens a file, when the player has dropped one. */
  callWithFile(name: string, input: unknown, file: File): Promise<unknown>
  listen(listener: (event: SentEvent) => void): void
}

/** A header holds only ASCII. */
export function toHeader(fields: object): string {
  return encodeURIComponent(JSON.stringify(fields))
}

export function fromHeader(header: string): Record<string, unknown> {
  return Object(JSON.parse(decodeURIComponent(header)))
}
