import { expect, test } from 'vitest'
import { scramble } from '../../src/domain/scramble'
import { scratchFolder } from '../../src/testing/scratch'
import { flipRounds } from './flip-rounds'
import { killRounds } from './kill-rounds'

function seededChance() {
  let draws = 0
  return (below: number) => scramble(++draws) % below
}

test('kills while playing, importing, resetting, migrating, recovering and syncing lose nothing', async () => {
  const tally = await killRounds(scratchFolder(), 18, seededChance())
  expect(tally.playing.cutShort).toBeGreaterThan(0)
  expect(tally.recovery.cutShort + tally.migration.cutShort + tally.import.cutShort).toBeGreaterThan(0)
})

test('a flipped bit in the database, the journal or a shared folder costs nothing', () => {
  const tally = flipRounds(scratchFolder(), 42, seededChance())
  expect(Object.values(tally).map(({ mended }) => mended > 0)).toEqual([true, true, true])
})
