import { CLASSIC } from '../src/domain/games/baseball/rules'
import { expectAccessible } from './support/axe'
import { ENGLISH, openPuzzle } from './support/boards'
import { expect, test } from './support/fixtures'
import { button, enter, playedRows, result } from './support/player'
import { tour } from './support/tour'

for (const language of ['en', 'ko'] as const)
  for (const theme of ['day', 'night'] as const)
    test(
      `axe finds nothing on any screen or dialog: ${language}, ${theme}`,
      { tag: '@slow' },
      async ({ page }) => {
        test.slow()
        await tour(page, language, theme, (name) => expectAccessible(page, name))
      },
    )

test('a game screen has one navigation and one status, and its board can be read back', async ({ page }) => {
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Today',
    'Baseball',
    'Words',
    'Coach',
    'Stats',
    'Settings',
  ])
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '456', '425')
  await expect(result(page)).toBeVisible()
  await expect(page.getByRole('status')).toHaveText(['3 strikes'])
  await expect(page.getByRole('list', { name: 'Guesses' })).toMatchAriaSnapshot(`
    - listitem:
      - img "4 5 6"
      - text: 1 ball 1 strike`)
  await expect(page.locator('[aria-live]').filter({ hasText: 'Solved in 2 guesses' })).toHaveCount(1)
})

for (const forcedColors of ['none', 'active'] as const)
  test(`the marks differ by more than their hue, with forced colours ${forcedColors}`, async ({ page }) => {
    await page.emulateMedia({ forcedColors, reducedMotion: 'reduce' })
    await openPuzzle(page, ENGLISH, 'spill')
    await enter(page, 'slate')
    await expect(playedRows(page)).toHaveCount(1)
    const shapeOf = (element) => {
      const { borderRadius, clipPath, backgroundImage, borderStyle, backgroundColor } =
        getComputedStyle(element)
      const [red, green, blue] = backgroundColor.match(/\d+/g).map(Number)
      return [
        parseFloat(borderRadius) > 50,
        clipPath,
        backgroundImage,
        borderStyle,
        0.2 * red + 0.7 * green + 0.1 * blue > 128,
      ].join()
    }
    const keys = ['S correct', 'L present', 'A absent', 'Q'].map((name) => button(page, name))
    const tiles = [...'SLA'].map((letter) => playedRows(page).getByText(letter))
    for (const marked of [keys, tiles]) {
      const shapes = await Promise.all(marked.map((each) => each.evaluate(shapeOf)))
      expect(new Set(shapes).size).toBe(marked.length)
    }
  })

test('motion stops when the player asks for less', async ({ page }) => {
  await page.evaluate(() => {
    const animate = Element.prototype.animate
    window.moves = 0
    addEventListener('animationstart', () => window.moves++)
    Element.prototype.animate = function (...parts) {
      window.moves++
      return animate.apply(this, parts)
    }
  })
  const movesWith = async (reducedMotion, secret) => {
    await page.emulateMedia({ reducedMotion })
    await openPuzzle(page, CLASSIC, secret)
    await enter(page, secret.slice(0, 2), secret.slice(2))
    await expect(result(page)).toBeVisible()
    return page.evaluate(() => new Promise(requestAnimationFrame).then(() => window.moves))
  }
  expect(await movesWith('reduce', '425')).toBe(0)
  expect(await movesWith('no-preference', '713')).toBeGreaterThan(0)
})
