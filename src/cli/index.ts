#!/usr/bin/env node
import { printable } from '../messages/wording'
import { installationAround } from '../services/installation'
import { run } from './program'

/** Files and arguments are quoted all over, so the escaping is done where everything leaves. */
function escapeOutput(stream: NodeJS.WriteStream): void {
  const write = stream.write.bind(stream)
  stream.write = (chunk: string | Uint8Array, ...rest: never[]): boolean =>
    write(typeof chunk === 'string' ? printable(chunk, '\n\t') : chunk, ...rest)
}

for (const stream of [process.stdout, process.stderr]) escapeOutput(stream)

// A reader such as `head` may leave early, which is no error of ours.
process.stdout.on('error', () => process.exit())

// With nothing left to do or write, taking the heap apart would only cost time.
process.once('beforeExit', () => process.exit())

void run(process.argv, installationAround(__dirname)).then((status) => (process.exitCode = status))
