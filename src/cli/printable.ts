import { printable } from '../messages/wording'

/** Files and arguments are quoted all over, so the escaping is done where everything leaves. */
export function escapeOutput(stream: NodeJS.WriteStream): void {
  const write = stream.write.bind(stream)
  stream.write = (chunk: string | Uint8Array, ...rest: never[]): boolean =>
    write(typeof chunk === 'string' ? printable(chunk, '\n\t') : chunk, ...rest)
}
