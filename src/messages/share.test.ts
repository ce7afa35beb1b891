import { expect, test } from 'vitest'
import type { PlayView } from '../bridge/calls/play'
import { cluesOf, outcomeOf, type Play } from '../domain/play/play'
import { CLASSIC } from '../domain/games/baseball/rules'
import { ENGLISH, played, SIX_MISSES } from '../testing/plays'
import { MESSAGES } from '.'
import { scoreLine, shareText } from './share'

function viewOf(play: Play, changes: Partial<PlayView> = {}): PlayView {
  const { id, rules, mode, secret } = play
  return {
    ...{ id, rules, mode, clues: cluesOf(play), keys: [], keyMarks: {}, helped: false },
    ...{ length: secret.length, limit: rules.game === 'word' ? 6 : null },
    ending: {
      outcome: outcomeOf(play) ?? 'lost',
      solved: outcomeOf(play) === 'won',
      gaveUp: false,
      secret,
      code: '',
    },
    ...changes,
  }
}

const DAILY = viewOf(played(ENGLISH, 'spill', 'hello', 'spill'), { mode: 'daily', day: '2026-06-01' })

test('a daily is shared with its day and rows', () => {
  expect(shareText(MESSAGES.en, DAILY, false)).toBe(
    'Full Count Words (English)\n2026-06-01 · 2/6\n\n⬜⬜🟨🟩⬜\n🟩🟩🟩🟩🟩',
  )
})

test('help is marked, and colour-blind symbols replace green and yellow', () => {
  expect(shareText(MESSAGES.en, { ...DAILY, helped: true }, true)).toContain(
    '2/6 💡 with help\n\n⬜⬜🟦🟧⬜\n🟧🟧🟧🟧🟧',
  )
})

test('baseball’s rows don’t say which digits hit', () => {
  expect(shareText(MESSAGES.en, viewOf(played(CLASSIC, '713', '123', '713')), false)).toBe(
    'Full Count Baseball (Classic)\nPractice · 2 guesses\n\n🟩🟨⬜\n🟩🟩🟩',
  )
})

test.each([
  [played(ENGLISH, 'crane', ...SIX_MISSES), 'X/6'],
  [played(ENGLISH, 'crane', ...SIX_MISSES.slice(1), 'crane'), '6/6'],
  [played({ ...ENGLISH, strictness: 'hard' }, 'crane', 'crane'), '1/6*'],
  [played({ ...ENGLISH, strictness: 'strict' }, 'crane', 'slate'), 'X/6*'],
  [played(CLASSIC, '713', '123'), 'X'],
])('score line %#', (play, line) => {
  expect(scoreLine(viewOf(play))).toBe(line)
})

test.each(['en', 'ko'] as const)('in %s it has no secret, guess or list id', (language) => {
  const view = viewOf(played({ ...ENGLISH, list: 'fruits' }, 'lemon', 'apple', 'lemon'))
  expect(shareText(MESSAGES[language], view, false)).not.toMatch(/lemon|apple|fruits|undefined/i)
})
