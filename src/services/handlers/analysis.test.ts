import { expect, test } from 'vitest'
import { clueFor } from '../../domain/games'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { ENGLISH, KOREAN } from '../../testing/plays'

function after(rules, secret, ...guesses) {
  return { rules, clues: guesses.map((guess) => clueFor(rules, secret, guess)) }
}

test('candidates, groups, the best guesses and the verdict all speak of one position', async () => {
  const app = new App()
  const guesses = ['slate', 'match', 'batch', 'patch']
  const position = after(ENGLISH, 'hatch', ...guesses)
  const turn = await app.ask('judgeTurn', after(ENGLISH, 'hatch', ...guesses, 'catch'))
  expect(turn).toMatchObject({
    before: 3,
    verdict: 'blunder',
    bestRisk: 0,
    lessons: [{ code: 'riskedLoss' }, {}],
  })
  const [{ named }] = await app.ask('candidates', position)
  expect(named.map(({ word }) => word)).toEqual(['watch', 'catch', 'hatch'])
  const groups = await app.ask('groups', { ...position, guess: 'catch' })
  expect(groups.map(({ vetted }) => vetted)).toEqual([['watch', 'hatch'], ['catch']])
  const top = await app.ask('topGuesses', position)
  expect([top.length, top[0].guess]).toEqual([5, turn.best])
  expect(
    (await app.ask('coachsLine', { ...position, secret: 'HATCH' })).clues.map(({ guess }) => guess),
  ).toEqual([turn.best, 'hatch'])
  expect((await app.ask('history', { filter: {}, search: '', page: 0 })).total).toBe(0)
})

test('a missed certain win comes with its deduction, and an ignored clue with its row', async () => {
  const app = new App()
  const missed = await app.ask('judgeTurn', after(CLASSIC, '425', '123', '456', '178', '145', '426'))
  expect(missed.lessons).toContainEqual({ code: 'missedCertainWin', guess: '425' })
  expect(missed.reasons.at(-1).argument).toMatchObject({ secret: '425' })
  const ignored = await app.ask('judgeTurn', after(CLASSIC, '231', '123', '245'))
  expect(ignored.reasons).toMatchObject([{ rows: [1] }])
})

test.each([
  ['a word', ENGLISH, { text: ' Crane ' }, { guess: 'crane' }],
  ['jamo', KOREAN, { text: 'ㅎㅏㄴㄱㅡㄹ' }, { guess: '한글' }],
  ['an unlisted word that is insisted on', ENGLISH, { text: 'zzzzz', unlisted: true }, { guess: 'zzzzz' }],
  [
    'a secret that left its list',
    ENGLISH,
    { text: 'zzzzz', secret: 'zzzzz' },
    clueFor(ENGLISH, 'zzzzz', 'zzzzz'),
  ],
  ['a number', CLASSIC, { text: '456', secret: '425' }, clueFor(CLASSIC, '425', '456')],
])('a what-if takes %s', async (_, rules, typed, clue) => {
  expect(await new App().ask('tryGuess', { rules, clues: [], ...typed })).toEqual(clue)
})

test('a what-if keeps to the list and the strictness', async () => {
  const app = new App()
  const position = after({ ...ENGLISH, strictness: 'hard' }, 'cynic', 'cecum')
  const refusal = async (text) => (await app.refusal('tryGuess', { ...position, text }))?.code
  expect(await Promise.all(['zzzzz', 'cat', 'candy', 'comic'].map(refusal))).toEqual([
    'notInList',
    'tooShort',
    'useLetter',
    undefined,
  ])
})

test('any word of the right shape can be the answer', async () => {
  const app = new App()
  expect(await app.ask('boardFor', { rules: ENGLISH, secret: 'ZORBY' })).toMatchObject({
    secret: 'zorby',
    board: { length: 5, limit: 6 },
  })
  expect(await app.refusal('boardFor', { rules: ENGLISH, secret: 'zorb' })).toMatchObject({
    code: 'tooShort',
  })
})

test('only the rows that contradict each other are named, and rows of the wrong shape are refused', async () => {
  const app = new App()
  const row = (guess, strikes, balls) => ({ guess, feedback: { kind: 'count', strikes, balls } })
  const clues = [row('123', 0, 0), row('456', 1, 0), row('321', 0, 1)]
  expect(await app.ask('contradiction', { rules: CLASSIC, clues })).toEqual([1, 3])
  expect(await app.ask('contradiction', { rules: CLASSIC, clues: clues.slice(1) })).toEqual([])
  expect(await app.ask('judgeLine', { rules: CLASSIC, clues: [...clues, row('789', 0, 0)] })).toMatchObject({
    verdicts: { length: 4 },
  })
  expect(await app.refusal('candidates', { rules: CLASSIC, clues: [row('123', 3, 3)] })).toEqual({
    code: 'badCall',
  })
  expect(await app.refusal('candidates', { rules: ENGLISH, clues: [row('crane', 1, 0)] })).toEqual({
    code: 'badCall',
  })
})

const SIX_MISSES = ['slate', 'match', 'batch', 'patch', 'catch', 'watch']

test.each([
  ['is open', after(ENGLISH, 'hatch', 'slate'), 1, null],
  ['ends at its win', after(ENGLISH, 'hatch', 'slate', 'hatch', 'match'), 2, 'won'],
  ['is won by strikes', after(CLASSIC, '425', '452', '425'), 2, 'won'],
  ['is won in Korean', after(KOREAN, '계단', '계단'), 1, 'won'],
  ['is won by its last guess', after(ENGLISH, 'watch', ...SIX_MISSES), 6, 'won'],
  ['ends at its limit', after(ENGLISH, 'hatch', ...SIX_MISSES, 'hatch'), 6, 'lost'],
])('a line %s', async (_, { rules, clues }, rows, outcome) => {
  expect(await new App().ask('replayLine', { rules, clues })).toEqual({
    clues: clues.slice(0, rows),
    outcome,
  })
})
