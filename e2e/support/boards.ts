import { valueOf } from '../../src/testing/plays'
import { expect, type Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { codeFor } from '../../src/domain/sharing/challenge-code'
import type { Rules } from '../../src/domain/games'
import { command } from './launch'
import { choose, modeMenu } from './player'

export const ENGLISH: Rules = { game: 'word', list: 'en', strictness: 'normal' }
export const KOREAN: Rules = { ...ENGLISH, list: 'ko' }

export async function openCode(page: Page, text: string): Promise<void> {
  await choose(
    page,
    /^Mode/.test((await modeMenu(page).getAttribute('aria-label')) ?? '') ? 'Challenge' : '도전장',
  )
  await page.getByRole('textbox', { name: /Challenge code|도전 코드/ }).fill(text)
  await page.keyboard.press('Enter')
  await page.getByRole('region', { name: /^(Guesses|추측 목록)$/ }).waitFor()
  await expect(modeMenu(page)).toHaveText(/Challenge|도전장/)
}

/** A board with a known secret. */
export async function openPuzzle(page: Page, rules: Rules, secret: string): Promise<void> {
  await openCode(page, valueOf(codeFor({ rules, secret })))
}

export async function dropFile(page: Page, name: string, text: string): Promise<void> {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([content], fileName))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, text],
  )
}

export function backupOf(folder: string): {
  plays: Record<string, unknown>[]
  lists: Record<string, unknown>[]
} {
  const file = join(folder, '..', 'looked-at.json')
  command(folder, 'export', file)
  return JSON.parse(readFileSync(file, 'utf8'))
}
