import { expect } from '@playwright/test'
import { ENGLISH, KOREAN, openPuzzle } from '../support/boards'
import { expectDraft, misses, peek, playedRows, result } from '../support/player'
import { test } from './fixtures'

const APP = /Full Count/

test.beforeEach(({ session }) => session.startX11())

test('Korean is typed, corrected and entered through IBus', async ({ session, inApp }) => {
  await session.startIbusHangul()
  await inApp(async ({ page }) => {
    await session.expectFocusOn(APP)
    await openPuzzle(page, KOREAN, '계단')
    // The board also takes bare keys by position, so only a composition shows that the input method typed.
    const composed = await page.evaluateHandle(() => {
      const texts: string[] = []
      addEventListener('compositionupdate', ({ data }) => texts.push(data), true)
      return texts
    })
    const type = async (keys: string, draft: string) => {
      await session.press(...keys.split(' '))
      await expectDraft(page, draft)
    }
    await session.press('shift+space')
    await type('g k s r m a', 'ㅎㅏㄴㄱㅡㅁ')
    await type('BackSpace', 'ㅎㅏㄴㄱㅡ.')
    await type('f', 'ㅎㅏㄴㄱㅡㄹ')
    await type('Return', '......')
    await expect(playedRows(page)).toHaveCount(1)
    await expect(page.getByRole('status')).toContainText('ㅎ absent, ㅏ present')
    // The ㄷ first closes 계, and then moves on to the next syllable.
    await type('r shift+p e k s', 'ㄱㅕㅣㄷㅏㄴ')
    await session.press('Return')
    await expect(result(page)).toContainText('2/6')
    expect(await composed.jsonValue()).toEqual(expect.arrayContaining(['한', '금', '글', '곋', '단']))

    // The input method is still on.
    await openPuzzle(page, ENGLISH, 'spill')
    await type('h e l l o', 'HELLO')
    await type('Return', '.....')
    await expect(playedRows(page)).toHaveCount(1)
  })
})

test('the menu’s shortcuts work as real keys, and type nothing', async ({ session, inApp, folder }) => {
  await inApp(async ({ page }) => {
    await session.expectFocusOn(APP)
    const current = page.getByRole('navigation').locator('[aria-current]')
    for (const [keys, screen] of [
      ['ctrl+2', 'Words'],
      ['ctrl+3', 'Stats'],
      ['ctrl+4', 'Coach'],
      ['ctrl+t', 'Today'],
      ['ctrl+comma', 'Settings'],
      ['ctrl+1', 'Baseball'],
    ]) {
      await session.press(keys)
      await expect(current).toContainText(screen)
    }
    await expectDraft(page, '...')

    await session.press('F1')
    await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible()
    await session.press('Escape')
    await session.press('ctrl+slash')
    await expect(page.getByRole('dialog')).toContainText('Ctrl')
    await session.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()

    const secret = await peek({ page, folder })
    await session.press(...misses(secret, 1)[0], 'Return', ...secret, 'Return')
    await expect(result(page)).toContainText('Solved in 2 guesses')
    await session.press('ctrl+n')
    await expect(playedRows(page)).toHaveCount(0)

    const zoom = () => page.evaluate(() => Math.sign(devicePixelRatio - 1))
    for (const [keys, sign] of [
      ['ctrl+equal', 1],
      ['ctrl+0', 0],
      ['ctrl+minus', -1],
      ['ctrl+KP_Add', 0],
      ['ctrl+plus', 1],
      ['ctrl+KP_Subtract', 0],
    ] as const) {
      await session.press(keys)
      await expect.poll(zoom, keys).toBe(sign)
    }
    for (const isFull of [true, false]) {
      await session.press('F11')
      await expect.poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(isFull)
    }
    await expectDraft(page, '...')

    await Promise.all([page.waitForEvent('close'), session.press('ctrl+q')])
  })
})
