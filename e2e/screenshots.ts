import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeBackup, writeChat } from '../build/bench/history-plays'
import { CLASSIC } from '../src/domain/games/baseball/rules'
import { ENGLISH, KOREAN, openPuzzle } from './support/boards'
import { command, launchApp, resize, ROOT } from './support/launch'
import {
  button,
  choose,
  dailyWord,
  enter,
  figure,
  goTo,
  misses,
  openCards,
  playedRows,
  result,
} from './support/player'

const SETTLING_MS = 3000

const folder = mkdtempSync(join(tmpdir(), 'full-count-'))
await writeBackup(join(folder, 'history.json'), 900)
command(folder, 'import', join(folder, 'history.json'))
const app = await launchApp(folder)
const { page } = app

async function shoot(name: string): Promise<void> {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(SETTLING_MS)
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) })
}

async function setUp(settings: string, ...choices: string[]): Promise<void> {
  await goTo(page, settings)
  for (const name of choices) await page.getByRole('radio', { name }).check()
}

try {
  await resize(app, 1180, 740)
  await setUp('Settings', 'Day')
  await goTo(page, 'Baseball')
  await openPuzzle(page, CLASSIC, '713')
  await enter(page, '123', '456', '671')
  await playedRows(page).nth(2).waitFor()
  await openCards(page, 'Ask the coach', 'Memo pad')
  for (const name of ['7 in place 2: undecided', 'How many are left?', 'Give me a nudge'])
    await button(page, name).click()
  await page.keyboard.type('71')
  await shoot('baseball')

  await openPuzzle(page, ENGLISH, 'hatch')
  await enter(page, 'slate', 'match', 'batch', 'patch', 'catch', 'watch')
  await button(page, 'Review').click()
  await page.getByRole('list', { name: 'Candidates' }).waitFor()
  await shoot('review')

  await goTo(page, 'Words')
  await choose(page, 'Daily')
  await enter(page, ...misses(dailyWord('en'), 3), dailyWord('en'))
  await result(page).waitFor()
  await goTo(page, 'Today')
  await shoot('today')

  await setUp('Settings', 'Night')
  await goTo(page, 'Stats')
  await figure(page, 'Played').waitFor()
  await resize(app, 1180, 900)
  await shoot('stats')

  await setUp('Settings', 'Day')
  writeChat(join(folder, 'chat.txt'), ['Ada', 'Mum', 'Grandpa', 'Joon'], 240)
  command(folder, 'import', join(folder, 'chat.txt'), '--me', 'Ada', '--friends')
  await goTo(page, 'Stats')
  await button(page, 'Friends').click()
  await shoot('friends')
  await setUp('Settings', 'Night')

  await resize(app, 1180, 740)
  await setUp('Settings', '한국어')
  await goTo(page, '단어')
  await openPuzzle(page, KOREAN, '계단')
  await enter(page, '한글', '공간', '계산')
  await page.keyboard.type('rul')
  await shoot('korean')
} finally {
  await app.electron.close()
  rmSync(folder, { recursive: true })
}
