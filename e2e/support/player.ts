import { expect, type Locator, type Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { MESSAGES } from '../../src/messages'
import { findPlay } from '../../src/services/store/plays'
import { closing, databasePath, Store } from '../../src/services/store/store'
import { ROOT, type Running } from './launch'

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true })
}

export async function goTo(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name }).click()
}

export function result(page: Page): Locator {
  return page.getByRole('region', { name: /^(Result|결과)$/ })
}

/** The rows that have been played, the computer's included. */
export function playedRows(page: Page): Locator {
  return page.getByRole('region', { name: /^(Guesses|추측 목록)$/ }).getByRole('img')
}

/** The draft, with a dot for each empty tile. */
async function draftOf(page: Page): Promise<string> {
  const tiles = await page.getByRole('button', { name: /^Place \d|번째 칸,/ }).allTextContents()
  return tiles.map((tile) => tile || '.').join('')
}

export async function expectDraft(page: Page, draft: string): Promise<void> {
  await expect.poll(() => draftOf(page)).toBe(draft)
}

export async function enter(page: Page, ...guesses: string[]): Promise<void> {
  for (const guess of guesses) {
    await page.keyboard.type(guess)
    await page.keyboard.press('Enter')
  }
}

export async function paste({ electron, page }: Running, text: string): Promise<void> {
  await electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
  await page.keyboard.press('ControlOrMeta+v')
}

/** The button that says which mode is shown. */
export function modeMenu(page: Page): Locator {
  return button(page, /^(Mode|모드): /)
}

/** Goes to a mode by its name. A duel and a challenge are both under “With a friend”. */
export async function choose(page: Page, name: string): Promise<void> {
  const withFriend = Object.values(MESSAGES).find(({ names }) =>
    [names.mode.duel, names.mode.challenge].includes(name),
  )?.play.withFriend
  await modeMenu(page).click()
  await button(page.getByRole('group', { name: /^(Mode|모드)$/ }), withFriend ?? name).click()
  await expect(modeMenu(page)).toContainText(withFriend ?? name)
  if (withFriend) await button(page.getByRole('group', { name: withFriend }), name).click()
}

/** The button that says which rules are chosen, and opens their picker. */
export function rulesPicker(page: Page): Locator {
  return button(page, /^(Rules|규칙): /)
}

/** Ticks these options in the picker, and applies them. */
export async function chooseRules(page: Page, ...options: string[]): Promise<void> {
  await rulesPicker(page).click()
  const picker = page.getByRole('dialog')
  for (const name of options) await picker.getByLabel(name, { exact: true }).check()
  await button(picker, /^(Apply|적용)$/).click()
  await picker.waitFor({ state: 'hidden' })
}

export async function openOwnLists(page: Page): Promise<void> {
  await rulesPicker(page).click()
  await button(page, /^(My lists|내 단어장)…$/).click()
}

/** Opens cards beside the board, unless they were left open. */
export async function openCards(page: Page, ...names: string[]): Promise<void> {
  for (const name of names)
    if ((await button(page, name).getAttribute('aria-expanded')) === 'false') await button(page, name).click()
}

/** Looks up the secret of the board on the screen. Blank notes put an untouched play into the database first. */
export async function peek({ page, folder }: { page: Page; folder: string }): Promise<string> {
  await expect(page).toHaveURL(/#\w+\/./)
  const id = decodeURIComponent(page.url().split('/').at(-1) ?? '')
  const read = (): string | undefined =>
    closing(new Store(databasePath(folder), { readOnly: true }), (store) => findPlay(store, id)?.secret)
  if (!read())
    await page.evaluate(
      async (input) => {
        const body = JSON.stringify({ name: 'saveNotes', input })
        await (Reflect.get(window, 'fullCount')?.call('saveNotes', input) ??
          fetch('call', { method: 'POST', body }))
      },
      { id, side: 'player', notes: { in: '', out: '', notAt: [] } },
    )
  return read() ?? ''
}

function answers(list: 'en' | 'ko'): string[] {
  return readFileSync(join(ROOT, 'resources/words', list, 'answers.txt'), 'utf8')
    .trim()
    .split('\n')
}

/** The daily formula, written again for the tests. */
export function dailyWord(list: 'en' | 'ko', day = new Date().toLocaleDateString('sv')): string {
  const words = answers(list)
  return words[((Date.parse(day) - Date.parse('2021-06-19')) / 86_400_000) % words.length]
}

/** Valid guesses that don't win. */
export function misses(secret: string, count: number): string[] {
  const numbers = Array.from({ length: 9 }, (_, start) =>
    '123456789123456'.slice(start, start + secret.length),
  )
  const reversed = numbers.map((number) => [...number].reverse().join(''))
  const words = ['slate', 'round', 'picky', 'vigor', 'thumb', 'fjord', 'waltz']
  return (/\d/.test(secret) ? [...numbers, ...reversed] : words)
    .filter((guess) => guess !== secret)
    .slice(0, count)
}

/** One of the figures on the Stats screen. */
export function figure(page: Page, name: string): Locator {
  return page.getByRole('listitem', { name, exact: true })
}

export async function expectFigure(page: Page, name: string, value: string | number): Promise<void> {
  await expect(figure(page, name).getByText(String(value), { exact: true })).toBeVisible()
}
