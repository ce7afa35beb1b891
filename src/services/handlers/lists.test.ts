import { describe, expect, test } from 'vitest'
import type { PlayView } from '../../bridge/calls/play'
import { notation } from '../../domain/clues/marks'
import type { ListRow } from '../../domain/lists/own-list'
import { codeFor } from '../../domain/sharing/challenge-code'
import { MESSAGES } from '../../messages'
import { App } from '../../testing/app'
import { ENGLISH, NOON, valueOf } from '../../testing/plays'
import { scratchFile } from '../../testing/scratch'

const FRUIT = ['apple', 'grape', 'lemon', 'melon']

test('a file is previewed, its length chosen, and its words played', async () => {
  const app = new App()
  app.picked = scratchFile('fruit.txt', 'Apple\ngrape\nlemon\npear\nplum\napple\n')
  expect(await app.ask('pickList', {})).toMatchObject({
    name: 'fruit',
    preview: {
      ...{ size: 3, length: 5, bundled: 'en' },
      skipped: [
        { reason: 'length', lines: [4, 5] },
        { reason: 'repeat', lines: [6] },
      ],
    },
  })
  expect(await app.ask('previewList', { choices: { length: 4 } })).toMatchObject({
    firstWords: ['pear', 'plum'],
  })
  const list = await app.ask('saveList', { name: ' <b>Fruit ', withBundled: false, choices: { length: 4 } })
  expect((await app.ask('welcome', {})).lists).toEqual([
    { id: list.id, name: '<b>Fruit', length: 4, size: 2, language: 'en' },
  ])
  await app.travelTo(NOON)
  const won = await app.play(
    await app.ask('openDaily', { rules: { ...ENGLISH, list: list.id } }),
    'plum',
    'pear',
  )
  expect(won).toMatchObject({ length: 4, limit: 6, ending: { outcome: 'won' } })
})

test('the bundled guesses are accepted only if the player chose them', async () => {
  const app = new App()
  const rules = { ...ENGLISH, list: (await app.addList('Fruit', FRUIT)).id }
  const { id } = await app.ask('openPractice', { rules })
  expect(await app.refusal('guess', { id, text: 'slate' })).toEqual({ code: 'notInList' })
  await app.addList('Fruit', FRUIT, true)
  expect(await app.refusal('guess', { id, text: 'slate' })).toBeUndefined()
})

test('deleting a list keeps its history and its name, and the same words bring it back', async () => {
  const app = new App()
  const list = await app.addList('Fruit', FRUIT)
  const rules = { ...ENGLISH, list: list.id }
  await app.ask('saveSettings', { changes: { word: rules } })
  const won = await app.challenge(rules, 'lemon', 'lemon')
  await app.ask('openPractice', { rules })
  await app.ask('deleteList', { id: list.id })
  expect((await app.ask('welcome', {})).lists).toEqual([{ ...list, size: 0 }])
  // Its code no longer says the list's language.
  const ending = { ...won.ending, code: valueOf(codeFor({ rules, secret: 'lemon' })) }
  expect(await app.ask('openPlay', { id: won.id })).toMatchObject({ clues: won.clues, ending })
  expect(await app.refusal('openPractice', { rules })).toEqual({ code: 'listGone' })
  expect((await app.ask('openLatest', { game: 'word' })).rules).toEqual(ENGLISH)
  expect(await app.ask('progress', { filter: {} })).toMatchObject({ played: 1, skill: null })
  expect(await app.addList('Fruit', FRUIT)).toEqual(list)
})

test('a dismissed dialog, an unusable file and a save with no preview are refused', async () => {
  const app = new App()
  expect(await app.refusal('pickList', {})).toEqual({ code: 'cancelled' })
  expect(await app.ask('previewList', { text: '1 2 3' })).toMatchObject({ size: 0, sameAs: [] })
  expect(await app.refusal('saveList', { name: 'a', text: '1 2 3', withBundled: false })).toEqual({
    code: 'noUsableWord',
  })
  expect(await app.refusal('saveList', { name: 'a', withBundled: false })).toEqual({ code: 'badCall' })
})

test('a backup is not taken for a list', async () => {
  const app = new App()
  app.picked = scratchFile('backup.json', await app.export())
  expect(await app.refusal('pickList', {})).toEqual({ code: 'listIsBackup' })
})

test('the same words under a new name are a second list, and a name is given once', async () => {
  const app = new App()
  const fruit = await app.addList('Fruit', FRUIT, true)
  expect((await app.ask('previewList', { text: FRUIT.join() })).sameAs).toMatchObject([fruit])
  const copy = await app.addList('Copy', FRUIT)
  expect((await app.ask('welcome', {})).lists).toEqual([copy, { ...fruit, withBundled: true }])
  expect(copy.id).not.toBe(fruit.id)
  expect(await app.refusal('saveList', { name: 'Fruit', text: 'peach', withBundled: false })).toEqual({
    code: 'listNameTaken',
    name: 'Fruit',
  })
})

test.each<[string, ListRow[]]>([
  [
    'meanings that repeat',
    [
      ['tiger', 'an animal'],
      ['zebra', 'an animal'],
      ['horse', 'an animal'],
    ],
  ],
  [
    'meanings that are numbers',
    [
      ['cinco', '5'],
      ['siete', '7'],
    ],
  ],
  [
    'meanings that are words',
    [
      ['apple', 'fruit'],
      ['lemon', 'acrid'],
    ],
  ],
  [
    'words like a header',
    [
      ['words', 'meaning'],
      ['notes', 'a few lines'],
      ['total', '2'],
    ],
  ],
  [
    'marks and markup',
    [
      ['apple', '# 1; "so" = <b>red</b> &amp; 、'],
      ['lemon', ''],
      ['grape', '1. small'],
    ],
  ],
  [
    'Greek',
    [
      ['δρόμος', 'road'],
      ['σχόλια', ''],
    ],
  ],
  [
    'Turkish',
    [
      ['kadın', ''],
      ['kitap', 'book'],
    ],
  ],
  [
    'both kana',
    [
      ['ひまわり', ''],
      ['コーヒー', 'coffee'],
    ],
  ],
  [
    'Korean',
    [
      ['한글', '우리 글자'],
      ['계단', ''],
    ],
  ],
])('a list comes back for editing as it was, and is saved unchanged: %s', async (_, rows) => {
  const app = new App()
  const { id } = await app.ask('saveList', { name: 'A', rows, withBundled: false })
  const { preview, ...opened } = await app.ask('editList', { id })
  await app.ask('saveList', { ...opened, id })
  expect(preview).toMatchObject({ size: rows.length, skipped: [] })
  expect((await app.ask('editList', { id })).rows).toEqual(rows)
})

test('rows that can’t be played are left out only once the player agrees, and never change the length', async () => {
  const app = new App()
  const { id } = await app.addList('Fruit', ['apple'])
  const rows: ListRow[] = [
    ['apple', ''],
    ['', ''],
    ['banana', ''],
    ['cherry', ''],
    ['', 'lost'],
    ['APPLE', 'again'],
  ]
  const edit = {
    id,
    name: 'Fruit',
    rows,
    choices: (await app.ask('editList', { id })).choices,
    withBundled: false,
  }
  expect((await app.ask('previewList', { rows, choices: edit.choices })).skippedRows).toEqual([
    { row: 2, reason: 'length' },
    { row: 3, reason: 'length' },
    { row: 4, reason: 'noWord' },
    { row: 5, reason: 'repeat' },
  ])
  expect(await app.refusal('saveList', edit)).toEqual({ code: 'rowsSkipped', count: 4 })
  expect(await app.ask('saveList', { ...edit, leaveOut: true })).toMatchObject({ length: 5, size: 1 })
})

test('an edited list keeps its id, history and options, and its unfinished play can still be won', async () => {
  const app = new App()
  const { id } = await app.addList('Fruit', FRUIT, true)
  const rules = { ...ENGLISH, list: id }
  await app.challenge(rules, 'lemon', 'lemon')
  const unfinished = await app.challenge(rules, 'melon', 'apple')
  const untouched = await app.ask('openDaily', { rules })
  const { choices, withBundled } = await app.ask('editList', { id })
  await app.ask('saveList', { id, name: 'Fruits', rows: [['peach', 'soft']], choices, withBundled })

  expect((await app.ask('welcome', {})).lists).toEqual([
    { id, name: 'Fruits', length: 5, size: 1, withBundled: true, language: 'en' },
  ])
  expect(await app.statistics()).toMatchObject({ played: 1 })
  const daily = await app.ask('openDaily', { rules })
  expect(daily.id).not.toBe(untouched.id)
  expect((await app.play(daily, 'slate', 'peach')).ending).toMatchObject({
    outcome: 'won',
    definition: { text: 'soft' },
  })
  await app.ask('saveList', { id, name: 'Fruits', text: 'книга', withBundled })
  expect((await app.ask('openPlay', { id: unfinished.id })).keys.flat()).toContain('m')
  expect((await app.play(unfinished, 'melon')).ending).toMatchObject({ outcome: 'won' })
})

test('a backup carries a list’s language and meanings, and the copy edited last wins', async () => {
  const [home, school] = [new App(), new App()]
  const choices = { ignoreAccents: true }
  const { id } = await home.ask('saveList', { name: 'A', text: 'école', choices, withBundled: false })
  const older = await home.export()
  await home.ask('saveList', { id, name: 'B', text: 'élève = pupil', choices, withBundled: false })
  for (const backup of [older, await home.export(), older]) await school.import(backup)
  const won = await school.play(await school.ask('openDaily', { rules: { ...ENGLISH, list: id } }), 'ELEVE')
  expect(won).toMatchObject({ language: 'fr', ending: { secret: 'élève', definition: { text: 'pupil' } } })
})

test('a list and a play from before forms were folded replay as they did', async () => {
  const app = new App()
  const play = {
    ...{ id: 'old', game: 'word', rules: { list: 'greek', strictness: 'normal' }, mode: 'practice' },
    ...{ secret: 'δρομος', guesses: ['σχολια'], startedAt: NOON },
  }
  const lists = [{ id: 'greek', name: 'Greek', length: 6, words: ['δρομος', 'σχολια'] }]
  await app.import(JSON.stringify({ format: 'full-count', version: 1, lists, plays: [play] }))
  const won = await app.play(await app.ask('openPlay', { id: 'old' }), 'ΔΡΟΜΟΣ')
  expect(won.clues.map(({ feedback }) => notation(feedback))).toEqual(['--G---', 'GGGGGG'])
})

describe('a pupil who has only the teacher’s code', () => {
  async function codes(text: string, choices: object, ...secrets: string[]): Promise<string[]> {
    const teacher = new App()
    const { id } = await teacher.ask('saveList', { name: 'Week 1', text, choices, withBundled: false })
    return Promise.all(
      secrets.map((secret) => teacher.ask('makeCode', { rules: { ...ENGLISH, list: id }, secret })),
    )
  }
  const extraKeys = ({ keys }: PlayView) => keys.slice(0, -3).flat().join('')

  test('wins with or without ignored accents, also on another computer, and is shown the teacher’s spelling', async () => {
    const [text] = await codes('limón\nseñal', { ignoreAccents: true }, 'limon')
    const [school, home] = [new App(), new App()]
    const begun = await school.play(await school.ask('openCode', { text }), 'AVIÓN', 'limoñ')
    expect(begun.clues.map(({ feedback }) => notation(feedback))).toEqual(['--YGG', 'GGGG-'])
    expect(begun.keyMarks).toMatchObject([{ ó: begun.keyMarks[0].o, á: begun.keyMarks[0].a }])
    expect(JSON.stringify(begun)).not.toMatch(/lim[oó]n/)
    await home.import(await school.export())
    expect((await home.play(begun, 'LIMÓN')).ending).toMatchObject({
      outcome: 'won',
      secret: 'limón',
      code: text,
    })
    expect((await school.play(begun, 'limon')).ending).toMatchObject({ outcome: 'won' })
  })

  test.each([
    ['limón\nseñal\nplaza', {}, 'áéíñóúü'],
    ['limón\nseñal\nplaza', { ignoreAccents: true }, 'áéíñóúü'],
    ['apple\nlemon', {}, ''],
    ['naïve\nlemon', { language: 'en' }, 'ï'],
    ['kadın\nkitap', {}, 'âçğîöşüûı'],
  ])('gets the same real keys for every word of %j with %j', async (list, choices, keys) => {
    const pupil = new App()
    for (const text of await codes(list, choices, ...list.split('\n')))
      expect([...extraKeys(await pupil.ask('openCode', { text }))].sort()).toEqual([...keys].sort())
  })

  test.each([
    ['KADIN\nKİTAP', 'kadın', 'KADIN', 'kadın'],
    ['δρόμος', 'δρόμος', 'ΔΡΌΜΟΣ', 'δρόμος'],
    ['コーヒー', 'コーヒー', 'こーひー', 'コーヒー'],
    ['コーヒー\nひまわり', 'コーヒー', 'コーヒー', 'こーひー'],
    ['한글', '한글', 'ㅎㅏㄴㄱㅡㄹ', '한글'],
  ])('types as on the list %j', async (list, secret, typed, shown) => {
    const [[text], pupil] = [await codes(list, {}, secret), new App()]
    expect((await pupil.play(await pupil.ask('openCode', { text }), typed)).ending).toMatchObject({
      outcome: 'won',
      secret: shown,
    })
  })

  test('is refused in the capitals of the list’s language', async () => {
    const [[text], pupil] = [await codes('kitap\nkadın', {}, 'kitap'), new App()]
    const { id } = await pupil.ask('openCode', { text })
    await pupil.ask('setStrictness', { id, strictness: 'hard' })
    await pupil.ask('guess', { id, text: 'bilge' })
    const refusal = await pupil.refusal('guess', { id, text: 'kadın' })
    for (const { problem } of Object.values(MESSAGES)) expect(refusal && problem(refusal)).toContain('İ')
  })
})
