import { dropFile, ENGLISH, KOREAN, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { devices } from './support/input-method'
import { clickMenu, setClock } from './support/launch'
import {
  button,
  choose,
  enter,
  expectDraft,
  goTo,
  misses,
  peek,
  playedRows,
  result,
  rulesPicker,
} from './support/player'
import { CLASSIC } from '../src/domain/games/baseball/rules'

/** The input method's steps for 한그. */
const UP_TO_HAN_GEU = [
  ['G', '', 'ㅎ'],
  ['K', '', '하'],
  ['S', '', '한'],
  ['R', '한', 'ㄱ'],
  ['M', '', '그'],
]
const MODIFIERS = { alt: 1, ctrl: 2, meta: 4, shift: 8 }

/** The page can be a moment behind the system's clipboard. A paste of its older text is held back and made again. */
async function paste({ electron, page }, text) {
  await electron.evaluate(({ clipboard }, pasted) => clipboard.writeText(pasted), text)
  const watch = await page.evaluateHandle((wanted) => {
    const seen = { arrived: false }
    addEventListener(
      'paste',
      function check(event) {
        seen.arrived = event.clipboardData.getData('text/plain').trim() === wanted.trim()
        if (seen.arrived) return removeEventListener('paste', check, true)
        event.preventDefault()
        event.stopPropagation()
      },
      true,
    )
    return seen
  }, text)
  await expect
    .poll(async () => {
      if (await watch.evaluate(({ arrived }) => arrived)) return true
      await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
    })
    .toBe(true)
}

test('every layout types what the player means', async ({ app, page }) => {
  await test.step('baseball takes the number pad and AZERTY’s digit row, and shortcuts type nothing', async () => {
    await openPuzzle(page, CLASSIC, '425')
    const { press } = await devices(page)
    for (const modifiers of [MODIFIERS.ctrl, MODIFIERS.alt, MODIFIERS.meta])
      await press('7', 'Digit7', { modifiers })
    await press("'", 'Digit4')
    await press('5', 'Numpad5')
    await press('ArrowRight', 'Numpad6')
    await press('Enter', 'NumpadEnter')
    await expect(page.getByRole('status')).toHaveText('1 ball 1 strike')
  })

  await test.step('English follows the character, and the position where the layout isn’t Latin', async () => {
    await openPuzzle(page, ENGLISH, 'spill')
    const { press } = await devices(page)
    await press('A', 'KeyQ')
    await press('Z', 'KeyY', { modifiers: MODIFIERS.shift })
    await press(',', 'KeyM')
    await press('г', 'KeyU')
    await press('ㄱ', 'KeyR')
    await press('e', 'KeyD')
    await expectDraft(page, 'AZURE')
  })

  await test.step('Korean is typed by position with the input method off, and pasted syllables split', async () => {
    await openPuzzle(page, KOREAN, '한글')
    for (const key of ['r', 'Shift+KeyP', 'e', 'k', 's']) await page.keyboard.press(key)
    await expectDraft(page, 'ㄱㅕㅣㄷㅏㄴ')
    await paste(app, '한글'.normalize('NFD'))
    await expectDraft(page, 'ㅎㅏㄴㄱㅡㄹ')

    // So is a secret, whose field is masked.
    await choose(page, 'Challenge')
    await page.getByRole('textbox', { name: /secret/i }).pressSequentially('tjsanf', { delay: 30 })
    await page.keyboard.press('Enter')
    await button(page, 'Play it here').click()
    await expectDraft(page, '......')
    await enter(page, '선물')
    await expect(result(page)).toContainText('1/6')
  })

  await test.step('a dead key puts its accent on the next letter', async () => {
    await dropFile(page, 'spanish.txt', 'árbol\ncafés\n')
    await button(page, 'Save and play').click()
    await expectDraft(page, '.....')
    const { press } = await devices(page)
    await press('Dead', 'Quote')
    await press('a', 'KeyA', { type: 'keyDown', text: 'á' })
    await press('r', 'KeyR')
    await expectDraft(page, 'ÁR...')
  })
})

test('an input method types without spilling', async ({ page }) => {
  await test.step('a player who left the Korean input method on still types English', async () => {
    await openPuzzle(page, ENGLISH, 'spill')
    const { withIme, held, commit, press } = await devices(page)
    await withIme(['H', '', 'ㅗ'], ['E', 'ㅗ', 'ㄷ'], ['L', '', '디'], ['L', '디', 'ㅣ'], ['O', 'ㅣ', 'ㅐ'])
    await expectDraft(page, 'HELLO')
    await held('Enter')
    await commit('ㅐ')
    await press('Enter', 'Enter')
    await expect(playedRows(page)).toHaveCount(1)
    await expectDraft(page, '.....')
  })

  await test.step('Korean is composed, corrected and submitted in mid-syllable, with nothing spilt', async () => {
    await openPuzzle(page, KOREAN, '계단')
    const { withIme, held, compose, commit, press } = await devices(page)
    await withIme(...UP_TO_HAN_GEU, ['A', '', '금'])
    await expectDraft(page, 'ㅎㅏㄴㄱㅡㅁ')
    await held('Backspace')
    await compose('그')
    await expectDraft(page, 'ㅎㅏㄴㄱㅡ.')
    await withIme(['F', '', '글'])
    await held('Enter')
    await commit('글')
    await press('Enter', 'Enter')
    await expect(playedRows(page)).toHaveCount(1)
    await expect(page.getByRole('status')).toContainText('ㅎ absent, ㅏ present')
    await expectDraft(page, '......')

    // The final consonant moves on to the next syllable.
    await withIme(['R', '', 'ㄱ'], ['P', '', '계'], ['E', '', '곋'], ['K', '계', '다'], ['S', '', '단'])
    await commit('단')
    await press('Enter', 'Enter')
    await expect(result(page)).toContainText('2/6')
  })
})

test('nothing spills where the syllable is committed after its composition has ended, as with IBus', async ({
  page,
}) => {
  await openPuzzle(page, KOREAN, '계단')
  const { withIme, held, compose, commit, press } = await devices(page)
  await withIme(...UP_TO_HAN_GEU, ['F', '', '글'])
  await held('Enter')
  await compose('')
  await commit('글')
  await press('Enter', 'Enter')
  await withIme(['R', '', 'ㄱ'])
  await expect(playedRows(page)).toHaveCount(1)
  await expectDraft(page, 'ㄱ.....')
  await expect(page.getByRole('status')).toContainText('ㅎ absent')
})

test('the row is filled in any way', async ({ app, page }) => {
  await test.step('a pasted guess fills the row, and one that is too long is refused', async () => {
    await openPuzzle(page, CLASSIC, '425')
    await page.keyboard.type('9')
    await paste(app, ' １２３\n')
    await expectDraft(page, '123')
    await paste(app, '1a3')
    await expect(page.getByRole('status')).toHaveText('Use digits only.')
    await paste(app, '1234')
    await expect(page.getByRole('status')).toHaveText('Too long: use 3 digits.')
    await expect(playedRows(page)).toHaveCount(0)
  })

  await test.step('the cursor goes to any tile by click or arrow, and leaves gaps', async () => {
    await goTo(page, 'Words')
    await button(page, 'Place 4, empty').click()
    await page.keyboard.type('n')
    await page.keyboard.press('Home')
    await page.keyboard.type('c a')
    await expectDraft(page, 'C.AN.')
    for (const key of ['ArrowLeft', 'ArrowLeft', 'r', 'End', 'e']) await page.keyboard.press(key)
    await expectDraft(page, 'CRANE')
  })
})

test('Enter submits what was typed', async ({ page }) => {
  await test.step('Enter submits after a click on a key, and presses a key reached by Tab', async () => {
    await openPuzzle(page, CLASSIC, '425')
    for (const digit of '789') await button(page, digit).click()
    await page.keyboard.press('Enter')
    await expect(page.getByRole('status')).toHaveText('nothing')
    await expectDraft(page, '...')
    await button(page, '1').focus()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await expectDraft(page, '2..')
  })

  await test.step('keys typed faster than the bridge answers all arrive, in order', async () => {
    await openPuzzle(page, ENGLISH, 'spill')
    await page.getByRole('textbox', { name: 'Your guess' }).evaluate((field) => {
      for (const key of 'hello\nlabel\nspi')
        field.dispatchEvent(
          new KeyboardEvent('keydown', { key: key === '\n' ? 'Enter' : key, bubbles: true }),
        )
    })
    await expect(playedRows(page)).toHaveCount(2)
    await expect(playedRows(page).last()).toHaveAccessibleName(/^label: L present/)
    await expectDraft(page, 'SPI..')
  })
})

test('a held or doubled Enter submits once and keeps the result', async ({ app, page }) => {
  const secret = await peek(app)
  await page.keyboard.type(misses(secret, 1)[0])
  await Promise.all([page.keyboard.press('Enter'), page.keyboard.up('Enter'), page.keyboard.press('Enter')])
  await page.keyboard.type('1')
  await expectDraft(page, '1..')
  await expect(page.getByRole('status')).toHaveText(/ball|strike|nothing/)
  await page.keyboard.press('Backspace')
  await page.keyboard.type(secret)
  await page.keyboard.down('Enter')
  await expect(result(page)).toBeVisible()
  // Held for longer than the pause after which a new press would start the next game.
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.waitForTimeout(700)
    await page.keyboard.down('Enter')
  }
  await page.keyboard.up('Enter')
  await expect(result(page)).toContainText('Solved in 2 guesses')
  await page.keyboard.press('Enter')
  await expect(playedRows(page)).toHaveCount(0)
})

test('typing in a dialog never reaches the board, and the board listens again after it', async ({ page }) => {
  await rulesPicker(page).click()
  await button(page, 'Close').focus()
  await page.keyboard.type('45')
  // Sent together, so that the digit follows within the same frame.
  await Promise.all([page.keyboard.press('Escape'), page.keyboard.press('9')])
  await expect(page.getByRole('dialog')).toBeHidden()
  await expectDraft(page, '9..')
})

test('the focus is never lost, and arrows move through the archive', async ({ app, page }) => {
  const field = page.getByRole('textbox', { name: 'Your guess' })
  // Shift stands for the Tabs between, without which two Enters would be one double press.
  const activate = (name, scope = page) =>
    button(scope, name)
      .press('Shift')
      .then(() => page.keyboard.press('Enter'))
  await setClock(app, '2026-06-03T12:00')
  await activate('How to play')
  await button(page, 'Close').waitFor()
  await page.keyboard.press('Escape')
  await expect(field).toBeFocused()
  await enter(page, ...misses(await peek(app), 1))
  await activate('Give up')
  await activate('Give up', page.getByRole('dialog'))
  await expect(result(page)).toBeVisible()
  await expect(field).toBeFocused()

  await activate('Mode: Practice')
  await activate('Archive')
  await expect(button(page, /^3 June/)).toBeFocused()
  await page.keyboard.press('ArrowUp')
  await expect(button(page, /^27 May/)).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: '27 May 2026' })).toBeVisible()
  await expect(field).toBeFocused()
  await clickMenu(app, 'settings')
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused()
})
