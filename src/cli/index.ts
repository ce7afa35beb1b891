#!/usr/bin/env node
import { installationAround } from '../services/installation'
import { escapeOutput } from './printable'
import { run } from './program'

for (const stream of [process.stdout, process.stderr]) escapeOutput(stream)

// A reader such as `head` may leave early, which is no error of ours.
process.stdout.on('error', () => process.exit())

// With nothing left to do or write, taking the heap apart would only cost time.
process.once('beforeExit', () => process.exit())

void run(process.argv, installationAround(__dirname)).then((status) => (process.exitCode = status))
