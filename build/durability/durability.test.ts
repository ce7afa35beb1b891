import { expect, test } from 'vitest'
import { scramble } from '../../src/domain/scramble'
import { scratchFolder } from '../../src/testing/scratch'
import { flipRounds } from './flip-rounds'
import { killRounds } from './kill-rounds'

function seededChance() {
  let draws = 0
  return (below: number) => scramble(++draws) % below
}

test('kills while playing, importing, resetting, migrating and recovering lose nothing', async () => {
  const tally = await killRounds(scratchFolder(), 20, seededChance())
  expect(tally.playing.cutShort).toBeGreaterThan(0)
  expect(tally.recovery.cutShort + tally.migration.cutShort + tally.import.cutShort).toBeGreaterThan(0)
})

test('a flipped bit is harmless or noticed, and costs nothing that a snapshot holds', () => {
  const { harmless, mended } = flipRounds(scratchFolder(), 40, seededChance())
  expect(Math.min(harmless, mended)).toBeGreaterThan(0)
})
