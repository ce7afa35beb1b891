#!/usr/bin/env node
import { installationAround } from '../services/installation'
import { run } from './program'

// A reader such as `head` may leave early, which is no error of ours.
process.stdout.on('error', () => process.exit())

void run(process.argv, installationAround(__dirname)).then((status) => (process.exitCode = status))
