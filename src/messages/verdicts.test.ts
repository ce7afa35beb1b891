import { expect, test } from 'vitest'
import { MESSAGES } from '.'
import { praiseFor } from './verdicts'

test.each([
  [1, 5, null, 'First try!'],
  [4, 5, null, 'Home run!'],
  [6, 5, null, 'Well played!'],
  [8, 5, 9, 'You got there!'],
  [9, 5, 9, 'Just in time!'],
  [6, 4, 6, 'Just in time!'],
])('a win in %i, where %i is usual and the limit is %s, gets “%s”', (turns, usual, limit, praise) => {
  expect(praiseFor(MESSAGES.en, turns, usual, limit)).toBe(praise)
})
