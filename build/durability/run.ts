import { randomInt } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Chance } from '../../src/domain/play/selector'

type Rounds = (scratch: string, rounds: number, chance: Chance) => object

/** The command line may give another number of rounds. After a failure the folder stays, to be looked into. */
export async function runRounds(test: Rounds, usualRounds: number): Promise<void> {
  const rounds = Number(process.argv.slice(2).find((word) => /^\d+$/.test(word)) ?? usualRounds)
  const scratch = mkdtempSync(join(tmpdir(), 'full-count-durability-'))
  console.log(`${rounds} rounds in ${scratch}`)
  console.table(await test(scratch, rounds, randomInt))
  console.log('Every round passed.')
  rmSync(scratch, { recursive: true })
}
