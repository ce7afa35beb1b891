import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Chance } from '../../src/domain/play/selector'
import { killPlaying } from './kill-playing'
import { killImport, killMigration, killRecovery, killReset } from './kill-work'

const WORK = {
  playing: killPlaying,
  import: killImport,
  reset: killReset,
  migration: killMigration,
  recovery: killRecovery,
}

export type Tally = Record<string, { rounds: number; cutShort: number }>

/** Takes the kinds of work in turn, and throws at the first kill that loses anything. */
export async function killRounds(scratch: string, rounds: number, chance: Chance): Promise<Tally> {
  const kinds = Object.entries(WORK).map(([name, prepare]) => ({ name, play: prepare(join(scratch, name)) }))
  const tally = Object.fromEntries(kinds.map(({ name }) => [name, { rounds: 0, cutShort: 0 }]))
  const folder = join(scratch, 'data')
  for (let round = 0; round < rounds; round++) {
    const { name, play } = kinds[round % kinds.length]
    tally[name].cutShort += Number(await play(folder, chance))
    tally[name].rounds++
    rmSync(folder, { recursive: true, force: true })
  }
  return tally
}
