import { CLASSIC } from '../src/domain/games/baseball/rules'
import { MESSAGES } from '../src/messages'
import { dropFile, ENGLISH, KOREAN, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { clickMenu, resize } from './support/launch'
import {
  button,
  choose,
  chooseRules,
  enter,
  expectDraft,
  goTo,
  misses,
  modeMenu,
  openCards,
  peek,
  playedRows,
  result,
} from './support/player'

async function expectWhole(page) {
  const [board, keys] = [
    page.getByRole('region', { name: 'Guesses' }),
    page.getByRole('group', { name: 'Keys' }),
  ]
  for (const part of [
    board.getByRole('listitem').last(),
    board.getByRole('button').last(),
    keys.getByRole('button').last(),
    page.getByRole('status'),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 })
  for (const box of [page.getByRole('main'), board.getByRole('list'), keys])
    expect(
      await box.evaluate((it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth),
    ).toBeLessThanOrEqual(1)
}

test('the board and its keys are whole and unscrolled at every size', async ({ app, page }) => {
  const expectWholeAtEachSize = async (board) => {
    for (const [width, height] of [
      [900, 500],
      [1366, 700],
      [3840, 2160],
    ])
      await test.step(`${board} at ${width} × ${height}`, async () => {
        await resize(app, width, height)
        await expectWhole(page)
      })
    await resize(app, 900, 500)
  }
  await expectWholeAtEachSize('three digits')
  await openPuzzle(page, { ...CLASSIC, digits: 5, zero: true, innings: 9 }, '01234')
  await expectWholeAtEachSize('five digits')
  await openPuzzle(page, KOREAN, '계단')
  await expectWholeAtEachSize('Korean')
  await dropFile(page, 'long.txt', 'frühling\nelephant\n')
  await button(page, 'Save and play').click()
  await expectDraft(page, '........')
  await expectWholeAtEachSize('eight letters')
})

test('a long baseball game scrolls its own list', async ({ app, page }) => {
  await resize(app, 900, 500)
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, ...misses('425', 16))
  await expect(playedRows(page)).toHaveCount(16)
  await expect(button(page, 'Place 1, empty')).toBeInViewport({ ratio: 0.99 })
  await expect(playedRows(page).first()).not.toBeInViewport()
  await expect(button(page, 'Enter')).toBeInViewport({ ratio: 0.99 })

  await openCards(page, 'Ask the coach')
  await button(page, 'Give me a nudge').click()
  const lit = page.getByRole('listitem').and(page.locator('[aria-current]')).first()
  await expect(lit).toBeInViewport({ ratio: 0.99 })
  await expect(button(page, 'Place 1, empty')).not.toBeInViewport()
  await page.keyboard.type('1')
  await expect(button(page, 'Place 1, 1')).toBeInViewport({ ratio: 0.99 })

  // In a small window the whole page scrolls too.
  await resize(app, 480, 400)
  const scrollDown = () => page.getByRole('main').evaluate((main) => main.scrollTo(0, main.scrollHeight))
  await scrollDown()
  await expect(button(page, 'Place 1, 1')).not.toBeInViewport()
  await page.keyboard.type('2')
  await expect(button(page, 'Place 2, 2')).toBeInViewport({ ratio: 0.99 })
  const reason = page.getByRole('region', { name: 'Coach' }).getByTitle(MESSAGES.en.coach.showRows)
  await reason.click()
  await reason.click()
  await expect(lit).toBeInViewport({ ratio: 0.9 })
  await goTo(page, 'Settings')
  await button(page, 'Keyboard shortcuts').waitFor()
  await scrollDown()
  await goTo(page, 'Baseball')
  await expect(modeMenu(page)).toBeInViewport({ ratio: 0.99 })
})

test('zoom enlarges the text, and the page reflows without scrolling sideways', async ({ app, page }) => {
  const textPixels = () =>
    page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize) * devicePixelRatio)
  const before = await textPixels()
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2.5),
  )
  await expect.poll(textPixels).toBeGreaterThan(before * 2)
  for (const screen of ['today', 'word', 'coach', 'stats', 'settings', 'baseball']) {
    await clickMenu(app, screen)
    await expect(page).toHaveURL(new RegExp(`#${screen}`))
    await page.getByRole('main').getByRole('button').first().waitFor()
    expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
  }
})

test('the menu opens the shortcuts, the credits and the rules, and starts over', async ({ app, page }) => {
  await clickMenu(app, 'shortcuts')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('New game')
  await clickMenu(app, 'about')
  await expect(page.getByRole('dialog', { name: 'About Full Count' })).toContainText('국립국어원')
  await clickMenu(app, 'rules')
  await expect(page.getByRole('region', { name: 'How to play' })).toBeVisible()
  await goTo(page, 'Words')
  await clickMenu(app, 'newGame')
  await expect(modeMenu(page)).toContainText('Practice')
})

test('in the smallest window the row being typed and the result are in view', async ({ app, page }) => {
  await resize(app, 480, 370)
  for (const [rules, secret, guesses] of [
    [CLASSIC, '425', misses('425', 8)],
    [ENGLISH, 'spill', misses('spill', 5)],
  ] as const) {
    await openPuzzle(page, rules, secret)
    await enter(page, ...guesses)
    await expect(playedRows(page)).toHaveCount(guesses.length)
    for (const name of ['Place 1, empty', 'Enter'])
      await expect(button(page, name)).toBeInViewport({ ratio: 0.95 })
    await enter(page, secret)
    await expect(result(page).getByRole('heading').first()).toBeInViewport({ ratio: 0.99 })
    await expect(button(page, 'Play a practice game')).toBeInViewport({ ratio: 0.99 })
  }
})

test('in the smallest window a Korean guess’s three syllables are whole', async ({ app, page }) => {
  await resize(app, 480, 370)
  await openPuzzle(page, KOREAN, '계단')
  await enter(page, '바나나')
  await expect(page.getByRole('region', { name: 'Guesses' }).getByText('바나나')).toBeInViewport({
    ratio: 0.99,
  })
})

test('Page Down scrolls Stats at once, and clearing the filters keeps the focus on the screen', async ({
  app,
  page,
}) => {
  await resize(app, 900, 500)
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '425')
  await result(page).waitFor()
  await goTo(page, 'Stats')
  await page.getByRole('list', { name: 'Guess distribution' }).waitFor()
  await page.keyboard.press('PageDown')
  await expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollTop)).toBeGreaterThan(0)
  await page.getByRole('combobox', { name: 'Mode' }).selectOption({ label: 'Daily' })
  await button(page, 'Clear the filters').click()
  await expect(page.getByRole('heading', { name: 'Stats' })).toBeFocused()
})

/** The words in `element` that run over two lines. */
function brokenWordsIn(element) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  const broken = []
  while (texts.nextNode())
    for (const word of texts.currentNode.textContent.matchAll(/\S+/g)) {
      const range = new Range()
      range.setStart(texts.currentNode, word.index)
      range.setEnd(texts.currentNode, word.index + word[0].length)
      if (range.getClientRects().length > 1) broken.push(word[0])
    }
  return broken
}

for (const digits of [3, 4, 5]) {
  const tag = digits === 5 ? [] : '@slow'
  test(
    `a Korean duel of ${digits} digits keeps its words whole at every width`,
    { tag },
    async ({ app, page }) => {
      const { app: text, duel, games, names } = MESSAGES.ko
      await goTo(page, 'Settings')
      await page.getByRole('radio', { name: text.languages.ko }).check()
      await goTo(page, games.baseball.name)
      await chooseRules(page, String(digits))
      await choose(page, names.mode.duel)
      await page.getByRole('radio', { name: duel.keepInHead }).check()
      await button(page, duel.start).click()
      await button(page, MESSAGES.ko.play.enter).waitFor()
      const [first, second, ...rest] = await peek(app)
      await enter(page, [second, first, ...rest].join(''))
      const answers = page.getByRole('region', { name: duel.computerGuessed('').trim() })
      const count = page.getByRole('region', { name: '추측 목록' }).getByText('스트라이크').first()
      await answers.waitFor()
      for (const width of [480, 601, 661, 741, 860, 1001, 1180]) {
        await resize(app, width, 740)
        await expect(count, `at ${width}`).toBeInViewport({ ratio: 0.99 })
        expect(await answers.evaluate(brokenWordsIn), `at ${width}`).toEqual([])
      }
    },
  )
}

test('the longest name of an encoding stays inside its box', async ({ app, page }) => {
  await resize(app, 480, 400)
  await dropFile(page, 'fruit.txt', 'limón\nmelón\n')
  const encoding = page.getByRole('combobox', { name: 'Encoding' })
  const names = await encoding.getByRole('option', { includeHidden: true }).allTextContents()
  await encoding.selectOption({ label: names.toSorted((one, other) => other.length - one.length)[0] })
  await encoding.evaluate((box) => (box.style.width = '8rem'))
  for (const box of [encoding, page.getByRole('dialog')])
    expect(await box.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)
})
