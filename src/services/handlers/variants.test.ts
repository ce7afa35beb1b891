import { expect, test } from 'vitest'
import { secretsIn } from '../../domain/clues/boards'
import { dailySecret } from '../../domain/play/selector'
import { MESSAGES } from '../../messages'
import { dayShareText, shareText } from '../../messages/share'
import { App } from '../../testing/app'
import { bundledStock } from '../../testing/coach'
import { ENGLISH, NOON } from '../../testing/plays'

const [TWO, FOUR, DODGE] = [{ boards: 2 }, { boards: 4 }, { dodge: true }].map((variant) => ({
  ...ENGLISH,
  ...variant,
}))

test("four boards' daily is played, shared, counted and backed up as a series of its own", async () => {
  const [app, other] = [new App(), new App()]
  await app.travelTo(NOON)
  const words = secretsIn(dailySecret(bundledStock(FOUR).dailies, NOON.slice(0, 10)))
  const begun = await app.play(await app.ask('openDaily', { rules: FOUR }), 'slate', words[2])
  expect(begun).toMatchObject({ limit: 9, length: 5, keyMarks: [{}, {}, {}, {}], ending: undefined })
  for (const hidden of [words[0], words[1], words[3]]) expect(JSON.stringify(begun)).not.toContain(hidden)
  const view = await app.play(begun, words[0], words[3], words[1])
  expect(view.ending).toMatchObject({ outcome: 'won', secret: words.join(', ') })
  expect(shareText(MESSAGES.en, view, false)).toBe(
    'Full Count Words (English, 4 boards)\n2026-06-01 · 5/9\n\n3️⃣5️⃣\n2️⃣4️⃣',
  )
  expect(dayShareText(MESSAGES.ko, [{ view }], false)).toContain('단어 (영어, 4판 동시) · 5/9')
  await other.import(await app.export())
  for (const [series, played] of Object.entries({ 'word-x4:en': 1, 'word:en': 0 }))
    expect((await other.ask('stats', { filter: { series } })).statistics.played).toBe(played)
})

test('the coach counts, nudges and advises across the boards', async () => {
  const app = new App()
  const { id } = await app.challenge(TWO, 'hatch,crony', 'irony')
  await app.ask('hint', { id, wanted: 'candidates' })
  await app.ask('hint', { id, wanted: 'nudge' })
  expect(await app.ask('hint', { id, wanted: 'guess' })).toMatchObject({
    left: [{ rare: false }, { count: 1, named: [{ word: 'crony' }] }],
    nudges: [{ reason: { board: 2 } }],
    best: { guess: 'crony', exact: false },
  })
})

test('a code for several boards takes as many different words of the list', async () => {
  const app = new App()
  const refusal = async (secret) => (await app.refusal('makeCode', { rules: TWO, secret }))?.code
  expect(await Promise.all(['CRANE  spill', 'crane', 'crane, crane', 'crane,zzzzz'].map(refusal))).toEqual([
    undefined,
    'differentWords',
    'differentWords',
    'notInList',
  ])
})

test('an own list plays every variant, as far as it has the words', async () => {
  const app = new App()
  const { id: list } = await app.addList('Few', ['batch', 'catch', 'hatch'])
  expect(await app.refusal('openPractice', { rules: { ...FOUR, list } })).toEqual({ code: 'tooFewWords' })
  expect((await app.ask('openPractice', { rules: { ...TWO, list } })).hasStock).toBe(true)
  const view = await app.play(
    await app.ask('openPractice', { rules: { ...DODGE, list } }),
    'catch',
    'batch',
    'hatch',
  )
  expect(view.ending).toMatchObject({ outcome: 'won', secret: 'hatch', code: undefined })
  expect(await app.ask('review', { id: view.id })).toMatchObject({ coachGuesses: 3, turningPoint: null })
  expect((await app.ask('stats', { filter: { series: view.series } })).statistics.fewestGuesses).toBe(3)
  await app.ask('deleteList', { id: list })
  expect((await app.ask('openPlay', { id: view.id })).clues).toEqual(view.clues)
})

test('a what-if against a secret that dodges is dodged, and neither variant makes a duel', async () => {
  const app = new App()
  const { feedback } = await app.ask('tryGuess', { rules: DODGE, clues: [], text: 'crane', secret: 'crane' })
  expect(feedback.marks.join('')).toBe('-----')
  const [player, rival] = ['Ana', 'Bo'].map((name) => ({ name, secret: 'crane' }))
  expect(await app.refusal('duelPerson', { rules: DODGE, player, rival })).toEqual({ code: 'badCall' })
})
