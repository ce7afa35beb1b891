import { expect, type Page } from '@playwright/test'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dropFromDisk } from '../support/drop'
import { ROOT } from '../support/launch'
import { button, enter, goTo, result } from '../support/player'
import { test } from './fixtures'

const { plays } = JSON.parse(readFileSync(join(ROOT, 'src/testing/fixtures/backup-v1.json'), 'utf8'))
const PLAYS = plays.length

/** Without the fixture's settings, which would change the language. */
function backupIn(folder: string, padding = 0): string {
  const path = join(folder, '내 백업.json')
  writeFileSync(
    path,
    JSON.stringify({ format: 'full-count', version: 1, plays }).replace('{', `{${' '.repeat(padding)}`),
  )
  return path
}

async function chooser(page: Page, name: string | RegExp) {
  return (await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]))[0]
}

async function downloaded(page: Page, name: string): Promise<{ fileName: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return { fileName: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') }
}

test('a backup is imported by upload, and exported by download as JSON and as CSV', async ({
  page,
  scratch,
}) => {
  await goTo(page, 'Settings')
  await (await chooser(page, 'Import a backup…')).setFiles(backupIn(scratch))
  await expect(page.getByText(`Added ${PLAYS} plays`)).toBeVisible()

  const json = await downloaded(page, 'Export a backup…')
  expect(JSON.parse(json.text).plays).toHaveLength(PLAYS)
  await expect(page.getByText(`Exported ${PLAYS} plays to ${json.fileName}`, { exact: true })).toBeVisible()
  const csv = await downloaded(page, 'Export as CSV…')
  expect(csv.fileName).toBe(json.fileName.replace(/json$/, 'csv'))
  expect(csv.text.trim().split('\n')).toHaveLength(PLAYS + 1)
})

test('a dismissed chooser changes nothing, and a wrong file is refused for its reason', async ({
  page,
  scratch,
}) => {
  await goTo(page, 'Settings')
  await (await chooser(page, 'Import a backup…')).element().dispatchEvent('cancel')
  await expect(button(page, 'Import a backup…')).toBeEnabled()
  await expect(page.getByRole('alert')).toHaveCount(0)

  const other = join(scratch, 'other.json')
  writeFileSync(other, '{"hello":1}')
  await (await chooser(page, 'Import a backup…')).setFiles(other)
  await expect(page.getByRole('alert')).toContainText('not a Full Count backup')
})

test('a backup of 100 MB is uploaded', { tag: '@slow' }, async ({ page, scratch }) => {
  await goTo(page, 'Settings')
  await (await chooser(page, 'Import a backup…')).setFiles(backupIn(scratch, 100_000_000))
  await expect(page.getByText(`Added ${PLAYS} plays`)).toBeVisible({ timeout: 120_000 })
})

test('a word list that is dropped on the page is played', async ({ page, scratch }) => {
  const list = join(scratch, '과일 이름.txt')
  writeFileSync(list, 'mango\n')
  await dropFromDisk(page, list)
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('과일 이름')
  await button(page, 'Save and play').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await enter(page, 'mango')
  await expect(result(page)).toContainText('1/6')
})
