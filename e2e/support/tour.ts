import type { Page } from '@playwright/test'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { MESSAGES } from '../../src/messages'
import type { Language } from '../../src/messages/language'
import { dropFile, ENGLISH, KOREAN, openPuzzle } from './boards'
import { button, choose, dailyWord, enter, goTo, playedRows, result } from './player'

/** Starts from a fresh folder in English, and stops at every screen, dialog and state for `look`. */
export async function tour(
  page: Page,
  language: Language,
  theme: 'day' | 'night',
  look: (name: string) => Promise<void>,
): Promise<void> {
  const { app, names, play, coach, dialogs, lists, stats } = MESSAGES[language]
  const dialog = page.getByRole('dialog')
  const inDialog = async (name: string, within?: () => Promise<unknown>): Promise<void> => {
    await button(page, name).click()
    await dialog.waitFor()
    await within?.()
    await look(name)
    await page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'hidden' })
  }

  await goTo(page, 'Settings')
  await page.getByRole('radio', { name: MESSAGES.en.app.themes[theme] }).check()
  await page.getByRole('radio', { name: app.languages[language] }).check()
  await look('settings')
  for (const name of [app.shortcuts, app.about, app.reset]) await inDialog(name)
  await goTo(page, stats.title)
  await button(page, stats.playBaseball).waitFor()
  await look('no plays')

  await goTo(page, names.game.baseball)
  await look('empty board')
  await inDialog(play.options)
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '789', '456', '11')
  await button(page, play.memoDigit('7', 'open')).click()
  await button(page, play.memoPlace('4', 2)).click()
  for (const name of Object.values(coach.ask)) await button(page, name).click()
  await look('baseball with notes, help and a refusal')
  await button(page, play.howToPlay).click()
  await page.getByRole('region', { name: play.howToPlay }).waitFor()
  await look('rules')
  await button(page, app.close).click()
  await page.keyboard.press('Home')
  await enter(page, '425')
  await result(page).waitFor()
  await look('baseball won')
  await inDialog(coach.review, () => dialog.getByRole('table').waitFor())

  await inDialog(names.mode.duel)
  await button(page, names.mode.duel).click()
  await page.getByRole('radio', { name: dialogs.keepInHead }).check()
  await button(page, dialogs.startDuel).click()
  await dialog.waitFor({ state: 'hidden' })
  await enter(page, '123')
  await button(page, names.count({ strikes: 0, balls: 0 })).waitFor()
  await look('duel')
  await button(page, play.giveUp).click()
  await button(dialog, play.giveUp).click()
  await result(page).waitFor()

  await goTo(page, names.game.word)
  await enter(page, dailyWord('en'))
  await result(page).waitFor()
  await look('daily won')
  for (const name of [play.options, names.mode.archive, play.ownLists]) await inDialog(name)
  await inDialog(names.mode.challenge, async () => {
    await page.getByRole('textbox', { name: dialogs.secret }).fill('crane')
    await button(page, dialogs.create).click()
    await page.getByRole('textbox', { name: dialogs.yourCode }).waitFor()
  })
  await openPuzzle(page, ENGLISH, 'spill')
  await enter(page, 'hello', 'lapse')
  await playedRows(page).nth(1).waitFor()
  await look('words')
  await openPuzzle(page, KOREAN, '계단')
  await enter(page, '한글')
  await playedRows(page).waitFor()
  await look('Korean words')
  await dropFile(page, 'Woche 3.txt', 'frühling\nfußbälle\nelephant\ncats\n')
  await button(page, lists.save).waitFor()
  await look('list preview')
  await button(page, lists.save).click()
  await dialog.waitFor({ state: 'hidden' })
  await choose(page, names.mode.practice)
  await look('eight letters')
  await inDialog(play.ownLists, async () => {
    await button(page, `${lists.delete} Woche 3`).click()
    await page.getByRole('dialog', { name: lists.deleteQuestion('Woche 3') }).waitFor()
    await look('deleting a list')
    await button(page, app.cancel).click()
  })

  await goTo(page, stats.title)
  await page.getByRole('table', { name: stats.duels }).waitFor()
  for (const summary of await page.getByText(stats.asTable).all()) await summary.click()
  await look('overview')
  await button(page, stats.view.progress).click()
  await page.getByRole('listitem', { name: stats.coach }).waitFor()
  await look('progress')
  await button(page, stats.view.history).click()
  await page.getByRole('table', { name: stats.view.history }).waitFor()
  await look('history')
}
