import { randomInt } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { killRounds } from './kill-test-rounds'
import { ensureBuilt } from './tools/bundle'

const ROUNDS = 200

await ensureBuilt()
// After a failure the folder stays, to be looked into.
const scratch = mkdtempSync(join(tmpdir(), 'full-count-kill-'))
console.log(`Killing a writer ${ROUNDS} times in ${scratch}`)
const guesses = await killRounds(join(scratch, 'data'), ROUNDS, randomInt)
console.log(`${guesses} guesses were answered, and none was lost.`)
rmSync(scratch, { recursive: true })
