import type { Page } from '@playwright/test'
import iconv from 'iconv-lite'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { workbookOf } from '../src/testing/workbooks'
import { expectAccessible } from './support/axe'
import { backupOf, dropFile, ENGLISH, openCode, openPuzzle } from './support/boards'
import { dropFromDisk } from './support/drop'
import { expect, test } from './support/fixtures'
import { answerDialogs, resize } from './support/launch'
import {
  button,
  choose,
  chooseRules,
  enter,
  expectDraft,
  expectFigure,
  goTo,
  openOwnLists,
  peek,
  playedRows,
  result,
} from './support/player'

const summary = (page: Page) => page.getByRole('region', { name: 'What was read' })
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const picker = (page: Page, name: string) => page.getByRole('combobox', { name })

async function saveAndPlay(page: Page, name: string): Promise<void> {
  await button(page, 'Save and play').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('heading', { name })).toBeVisible()
}

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', pasted)
    document.activeElement?.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, text)
}

/** The keys of a layout that the test's keyboard lacks. */
async function press(page: Page, keys: string): Promise<void> {
  const session = await page.context().newCDPSession(page)
  for (const key of keys) await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key })
}

test('a table’s column and header row are chosen, and a meaning follows the game', async ({ app, page }) => {
  await dropFile(page, 'Spanish.csv', 'English,Spanish\nlemon,limón\napple,manzana')
  await expect(summary(page)).toContainText('lemon, apple')
  await expectAccessible(page, 'a table')
  await picker(page, 'Header row').selectOption('3')
  await expect(summary(page)).toContainText('no usable word')
  await picker(page, 'Header row').selectOption('1')
  await page.getByRole('checkbox', { name: 'Column 2' }).check()
  await page.getByRole('checkbox', { name: 'Column 1' }).uncheck()
  await expect(summary(page)).toContainText('1 word of length 5')
  await expect(picker(page, 'Language')).toHaveValue('es')
  await page.getByRole('checkbox', { name: 'Ignore accents' }).check()
  await resize(app, 480, 400)
  await expectAccessible(page, 'a table in the smallest window')
  await saveAndPlay(page, 'Spanish')
  await enter(page, 'limon')
  await expect(result(page)).toContainText(/limón.*lemon/is)
})

test('the encoding and a workbook’s sheet are guessed, and can be changed', async ({
  app,
  page,
  scratch,
}) => {
  writeFileSync(join(scratch, 'Russian.txt'), iconv.encode('книга', 'windows-1251'))
  await answerDialogs(app, join(scratch, 'Russian.txt'))
  await goTo(page, 'Words')
  await openOwnLists(page)
  await button(page, 'Choose a file…').click()
  await expect(summary(page)).toContainText('книга')
  await picker(page, 'Encoding').selectOption('windows-1252')
  await expect(summary(page)).toContainText('êíèãà')

  const weeks = {
    One: [
      ['el perro', 'the dog'],
      ['el tigre', 'the tiger'],
    ],
    Two: [
      ['word', 'meaning'],
      ['cinco', 5],
    ],
  }
  writeFileSync(join(scratch, 'Weeks.xlsx'), workbookOf(weeks))
  await dropFromDisk(page, join(scratch, 'Weeks.xlsx'))
  await expect(summary(page)).toContainText(/cinco.*1 with a meaning/s)
  await picker(page, 'Sheet').selectOption('One')
  await expect(page.getByRole('row', { name: 'el tigre' })).toContainText('more than one word')
  await button(page, 'Save and play').click()
  await expect(page.getByRole('alert')).toContainText('no usable word')
})

test('a list is typed, edited, renamed and replaced, and stays one list', async ({ app, page }) => {
  await goTo(page, 'Words')
  await openOwnLists(page)
  await button(page, 'Type or paste words').click()
  await page.keyboard.type('apple = a round fruit')
  await expect(summary(page)).toContainText('1 with a meaning')
  await expectAccessible(page, 'a typed list')
  await page.keyboard.press('Escape')
  await button(page, 'Keep editing').click()
  await field(page, 'Name').fill('Fruit')
  await page.getByRole('checkbox', { name: /built-in English/ }).check()
  await saveAndPlay(page, 'Fruit')
  await enter(page, 'slate', 'apple')
  await expect(result(page)).toContainText('a round fruit')

  await openOwnLists(page)
  await expectAccessible(page, 'the lists')
  await button(page, 'Edit Fruit').click()
  await expect(field(page, 'Meaning 1')).toHaveValue('a round fruit')
  await button(page, 'Add a word').click()
  await paste(page, 'lemon\t5\r\nfig\t5\r\ngrape\t5\r\n')
  await expect(field(page, 'Word 3')).toHaveAccessibleDescription('another length')
  await expectAccessible(page, 'the editor')
  await button(page, 'Remove row 4').click()
  await dropFile(page, 'Other.txt', 'peach')
  await button(page, 'Keep editing').click()
  await field(page, 'Name').fill('Week 1')
  await button(page, 'Save changes').click()
  await expect(page.getByRole('alert')).toContainText('1 row can’t be played')
  await button(page, 'Save without them').click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(/Week 1 2 words/)
  expect(backupOf(app.folder).lists).toMatchObject([
    { extras: { meanings: { apple: 'a round fruit', lemon: '5' } } },
  ])

  await button(page, 'Edit Week 1').click()
  await field(page, 'Meaning 2').fill('sour')
  await dropFile(page, 'Copy.txt', 'apple\nlemon')
  await button(page, 'Discard').click()
  await expect(page.getByRole('dialog')).toContainText('You already have these words, as “Week 1”')
  await dropFile(page, 'Week 1.txt', 'apple\nmelon')
  await button(page, 'Replace “Week 1”').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  const { lists, plays } = backupOf(app.folder)
  expect(lists).toMatchObject([{ name: 'Week 1', words: ['apple', 'melon'], bundled: 'en' }])
  expect(plays).toMatchObject([{ rules: { list: lists[0].id } }])
})

test('a teacher edits a list and makes a code, which a pupil wins with its accents', async ({
  app,
  page,
}) => {
  await dropFile(page, 'Frutas.txt', 'limón\nmelón')
  await page.getByRole('checkbox', { name: 'Ignore accents' }).check()
  await saveAndPlay(page, 'Frutas')
  // The game's latest play is a hard one, in English.
  await openPuzzle(page, { ...ENGLISH, strictness: 'hard' }, 'crane')
  await enter(page, 'slate')
  await expect(playedRows(page)).toHaveCount(1)
  await choose(page, 'Challenge')
  await chooseRules(page, 'Normal')

  await openOwnLists(page)
  await button(page, 'Play Frutas').click()
  await openOwnLists(page)
  await button(page, 'Edit Frutas').click()
  await field(page, 'Word 3').fill('fresa')
  await button(page, 'Save changes').click()
  await expect(button(page, 'Edit Frutas')).toBeVisible()
  await page.keyboard.press('Escape')
  await page.getByRole('textbox', { name: /secret/i }).fill('limon')
  await page.keyboard.press('Enter')
  const code = await page.getByText(/^FC1-\w/).innerText()
  expect(backupOf(app.folder).plays).toMatchObject([{ secret: 'crane', rules: { strictness: 'hard' } }])

  // With the list deleted, this is the pupil's computer.
  await openOwnLists(page)
  await button(page, 'Delete Frutas').click()
  await button(page.getByRole('dialog'), 'Delete').click()
  await expect(button(page, 'Play Frutas')).toBeHidden()
  await page.keyboard.press('Escape')
  await openCode(page, code)
  await expect(button(page, 'Ñ')).toBeVisible()
  await expect(button(page, /◌/)).toHaveCount(0)
  for (const letter of 'LIMÓN') await button(page, letter).click()
  await page.keyboard.press('Enter')
  await expect(result(page)).toContainText(/1\/6/)
  await expect(result(page)).toContainText('LIMÓN')
})

test('a word of any script is typed and won', async ({ page }) => {
  for (const [language, word, keys, tiles] of [
    ['Hindi', 'सरकार', 'सरकार', 'सरकार'],
    ['Greek', 'ΔΡΟΜΟΣ', 'δρομος', 'ΔΡΟΜΟΣ'],
    ['Turkish', 'KİLIÇ', 'KİLIÇ', 'KİLIÇ'],
    ['Japanese', 'コーヒー', 'こーひー', 'コーヒー'],
    ['French', 'élève', 'ÉLÈVE', 'ÉLÈVE'],
  ])
    await test.step(language, async () => {
      await dropFile(page, `${language}.txt`, word)
      await expect(picker(page, 'Language').getByRole('option', { selected: true })).toHaveText(language)
      await saveAndPlay(page, language)
      await press(page, keys)
      await expectDraft(page, tiles)
      await expectAccessible(page, `a board in ${language}`)
      await page.keyboard.press('Enter')
      await expect(result(page)).toContainText('1/6')
    })
  await goTo(page, 'Coach')
  await expect(button(page, /^KİLIÇ/)).toBeVisible()
  await goTo(page, 'Stats')
  await button(page.getByRole('main'), 'Words').click()
  await button(page, 'History').click()
  await expect(page.getByRole('row', { name: /KİLIÇ/ })).toBeVisible()
})

test('Arabic begins in the rightmost tile, and the arrows go where they point', async ({ page }) => {
  await dropFile(page, 'Arabic.txt', 'مدرسة')
  await saveAndPlay(page, 'Arabic')
  const place = (number: number) => page.getByRole('button', { name: `Place ${number},` })
  expect((await place(1).boundingBox())?.x).toBeGreaterThan((await place(5).boundingBox())?.x ?? Infinity)
  await page.keyboard.press('ArrowLeft')
  await press(page, 'د')
  await expectDraft(page, '.د...')
})

test('a challenge without its list takes accents, hides them, and is not submitted by a paste', async ({
  page,
}) => {
  const keys = () => page.getByRole('group', { name: 'Keys' }).getByRole('button').allTextContents()
  await goTo(page, 'Words')
  await openPuzzle(page, { ...ENGLISH, list: 'elsewhere' }, 'plaza')
  const plain = await keys()
  expect(plain.map((key) => key.trim())).toContain('◌\u0301')
  await openPuzzle(page, { ...ENGLISH, list: 'elsewhere' }, 'lápiz')
  expect(await keys()).toEqual(plain)

  await paste(page, 'árbol')
  await expectDraft(page, 'ÁRBOL')
  await expect(playedRows(page)).toHaveCount(0)
  await page.keyboard.press('Enter')
  await expectDraft(page, '.....')
  await page.keyboard.type('la')
  await button(page, '◌\u0301').click()
  await enter(page, 'piz')
  await expect(result(page)).toContainText('2/6')
})

test('a shortcut with the Super key types nothing', async ({ page }) => {
  await goTo(page, 'Words')
  await expectDraft(page, '.....')
  const session = await page.context().newCDPSession(page)
  const superC = { key: 'c', code: 'KeyC', modifiers: 4 }
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: 'c', ...superC })
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...superC })
  await page.keyboard.type('a')
  await expectDraft(page, 'A....')
})

test('an own list is previewed, played, backed up, and outlived by its history', async ({
  app,
  page,
  scratch,
}) => {
  const name = '<img src=x> week 3'
  const file = join(scratch, 'words.csv')
  writeFileSync(
    file,
    'palabra,meaning\nmañana,the morning\ncabaña,a hut\nsol,the sun\nniño,a boy\nmañana,again\n',
    'latin1',
  )
  await answerDialogs(app, file)
  await goTo(page, 'Words')
  await openOwnLists(page)
  await button(page, 'Choose a file…').click()
  const preview = page.getByRole('region', { name: 'What was read' })
  await expect(preview).toContainText('mañana, cabaña')
  await expect(preview).toContainText('Skipped 1 entry: repeated (line 6)')
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await button(page, 'Save and play').click()
  await expect(page.getByRole('heading', { name })).toBeVisible()
  for (const letter of (await peek(app)).toUpperCase()) await button(page, letter).click()
  await page.keyboard.press('Enter')
  await expect(result(page)).toContainText('1/6')
  expect(backupOf(app.folder).lists).toMatchObject([{ name, words: ['mañana', 'cabaña'] }])

  await openOwnLists(page)
  await button(page, `Delete ${name}`).click()
  await button(page.getByRole('dialog'), 'Delete').click()
  await expect(button(page, `Play ${name}`)).toBeHidden()
  await page.keyboard.press('Escape')
  await goTo(page, 'Stats')
  await page.getByRole('combobox', { name: 'Rules' }).selectOption({ label: name })
  await expectFigure(page, 'Played', 1)
})

test('a dropped list can take another length and the bundled guesses, and a bad file says why', async ({
  app,
  page,
}) => {
  await dropFile(page, 'empty.txt', '')
  await expect(page.getByRole('alert')).toHaveText('The file is empty.')
  await dropFile(page, 'backup.json', '{ "format": "full-count", "version": 1, "plays": [] }')
  await expect(page.getByRole('alert')).toContainText('This is a backup')
  await dropFile(page, 'fruit.txt', 'banana\ncherry\norange\napple\nlemon\n')
  await page.getByRole('radio', { name: '5 (2)' }).check()
  await page.getByRole('checkbox', { name: /built-in English/ }).check()
  await button(page, 'Save and play').click()
  await expect(page.getByRole('heading', { name: 'fruit' })).toBeVisible()
  await choose(page, 'Practice')
  await enter(page, 'slate', await peek(app))
  await expect(result(page)).toContainText('2/6')
})
