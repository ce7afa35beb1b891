import { expect, test, vi } from 'vitest'
import { forgetEnter, guardDoubleEnter, pauseEnter } from './double-press'

function isSwallowed(key, target, timeStamp) {
  const event = { key, target, timeStamp, preventDefault: vi.fn(), stopPropagation: vi.fn() }
  guardDoubleEnter(event)
  return event.preventDefault.mock.calls.length > 0
}

test.each([
  ['on what the first brought up', [['Enter', 'button', 150]], true],
  ['on the same control', [['Enter', 'field', 150]], false],
  ['after a pause', [['Enter', 'button', 600]], false],
  [
    'after another key',
    [
      ['Tab', 'field', 50],
      ['Enter', 'button', 150],
    ],
    false,
  ],
])('a second Enter %s', (_name, presses, expected) => {
  forgetEnter()
  expect(isSwallowed('Enter', 'field', 0)).toBe(false)
  expect(presses.map((press) => isSwallowed(...press)).at(-1)).toBe(expected)
})

test('an explanation is safe from Enter for a moment', () => {
  pauseEnter()
  const swallowed = [100, 400, 2000].map((ms) => isSwallowed('Enter', 'button', performance.now() + ms))
  expect(swallowed).toEqual([true, true, false])
})
