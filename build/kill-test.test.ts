import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scramble } from '../src/domain/scramble'
import { scratchFolder } from '../src/testing/scratch'
import { killRounds } from './kill-test-rounds'

test('a writer that is killed at random moments loses no answered guess', async () => {
  let draws = 0
  const answered = await killRounds(join(scratchFolder(), 'data'), 6, (below) => scramble(++draws) % below)
  expect(answered).toBeGreaterThan(0)
})
