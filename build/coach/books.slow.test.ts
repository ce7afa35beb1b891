import { expect, test } from 'vitest'
import type { Book } from '../../src/domain/coach/book'
import stored from '../../src/domain/coach/books.json'
import { settingOf, wordRules } from '../../src/testing/coach'
import { answerSettings, nameOf } from './books'
import { coachOf, playEach } from './play'

const books: Record<string, Book> = stored

test.each([...['en', 'ko'].map((list) => settingOf(wordRules(list))), ...answerSettings('en').slice(1)])(
  'following every hint never loses at $rules.list, $rules.strictness, and takes what the book says',
  (setting) => {
    const coach = coachOf(setting)
    const tally = playEach(setting.rules, setting.pool.secrets, coach)
    expect(tally.lost).toBe(0)
    const weighted = setting.pool.secrets.map(
      (secret) => playEach(setting.rules, [secret], coach).total * (setting.pool.weights?.get(secret) ?? 1),
    )
    expect(weighted.reduce((sum, total) => sum + total) / books[nameOf({ setting })]['']!.total).toBeCloseTo(
      1,
      2,
    )
  },
)
