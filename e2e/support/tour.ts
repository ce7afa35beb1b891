import type { Page } from '@playwright/test'
import MANIFESTS from '../../resources/words/manifests.json' with { type: 'json' }
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { MESSAGES } from '../../src/messages'
import type { Language } from '../../src/messages/language'
import { CHAT_FORMS, FAMILY } from '../../src/testing/chats'
import { dropFile, ENGLISH, KOREAN, openPuzzle } from './boards'
import {
  button,
  choose,
  chooseRules,
  dailyWord,
  enter,
  goTo,
  modeMenu,
  openCards,
  playedRows,
  result,
  rulesPicker,
} from './player'

/** Starts from a fresh folder in English, and stops at every screen, dialog and state for `look`. */
export async function tour(
  page: Page,
  language: Language,
  theme: 'day' | 'night',
  look: (name: string) => Promise<void>,
): Promise<void> {
  const { app, backup, names, games, play, duel, challenge, coach, lists, stats, today } = MESSAGES[language]
  const dialog = page.getByRole('dialog')
  const inDialog = async (name: string, within?: () => Promise<unknown>): Promise<void> => {
    await (name === play.rules ? rulesPicker(page) : button(page, name)).click()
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
  for (const name of [app.shortcuts, app.about, backup.reset]) await inDialog(name)
  await goTo(page, stats.title)
  await button(page, stats.play(games.baseball.name)).waitFor()
  await look('no plays')

  await goTo(page, games.baseball.name)
  await look('empty board')
  await inDialog(play.rules)
  await modeMenu(page).click()
  await look('modes')
  await page.keyboard.press('Escape')
  await openPuzzle(page, CLASSIC, '425')
  await enter(page, '789', '456', '11')
  await openCards(page, play.askCoach, games.baseball.notes)
  await button(page, games.baseball.memoDigit('1', 'open')).click()
  await button(page, games.baseball.memoPlace('4', 2, 'open')).click()
  for (const name of [coach.ask.count, coach.ask.candidates, coach.ask.nudge, coach.ask.guess])
    await button(page, name).click()
  await look('baseball with notes, help and a refusal')
  await button(page, play.howToPlay).click()
  await page.getByRole('region', { name: play.howToPlay }).waitFor()
  await look('rules')
  await button(page, app.close).click()
  await page.keyboard.press('Home')
  await enter(page, '425')
  await result(page).waitFor()
  await look('baseball won')
  await button(page, coach.review).click()
  await page.getByRole('img', { name: '4 5 6' }).first().waitFor()
  await look('analysis')

  await goTo(page, games.baseball.name)
  await choose(page, names.mode.duel)
  await page.getByRole('radio', { name: duel.person }).check()
  await page.getByRole('textbox', { name: duel.yourName }).fill('Mina')
  await page.getByRole('textbox', { name: duel.rivalsName }).fill('Joon')
  await look('setting up a duel')
  await button(page, duel.hideSecrets).click()
  await page.getByRole('textbox', { name: duel.secretOf('Mina') }).fill('425')
  await look('hiding a secret')
  await button(page, duel.next).click()
  await page.getByRole('textbox', { name: duel.secretOf('Joon') }).fill('981')
  await button(page, duel.start).click()
  await button(page, play.enter).waitFor()
  await enter(page, '981')
  await playedRows(page).waitFor()
  await look('two people')
  await enter(page, '456')
  await result(page).waitFor()
  await look('a duel won')

  await choose(page, names.mode.duel)
  await button(page, duel.back).click()
  await page.getByRole('radio', { name: names.level.ace }).check()
  await page.getByRole('radio', { name: duel.keepInHead }).check()
  await button(page, duel.start).click()
  await button(page, play.enter).waitFor()
  await enter(page, '123')
  await button(page, names.count({ strikes: 0, balls: 0 })).waitFor()
  await look('duel')
  await button(page, play.giveUp).click()
  await button(dialog, play.giveUp).click()
  await result(page).waitFor()

  await goTo(page, games.word.name)
  await chooseRules(page, MANIFESTS.en.name[language])
  await enter(page, dailyWord('en'))
  await result(page).waitFor()
  await look('daily won')
  await inDialog(play.rules)
  await choose(page, names.mode.archive)
  await page.getByRole('region', { name: names.mode.archive }).waitFor()
  await look('archive')
  await choose(page, names.mode.challenge)
  await page.getByRole('textbox', { name: challenge.secret }).fill('crane')
  await button(page, challenge.create).click()
  await button(page, challenge.playHere).waitFor()
  await look('challenge')
  await openPuzzle(page, ENGLISH, 'spill')
  await enter(page, 'hello', 'lapse')
  await playedRows(page).nth(1).waitFor()
  await look('words')
  await openCards(page, play.askCoach, games.word.notes)
  await look('words with its cards')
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
  await inDialog(play.rules, async () => {
    await button(page, `${play.ownLists}…`).click()
    await button(page, `${lists.delete} Woche 3`).click()
    await page.getByRole('dialog', { name: lists.deleteQuestion('Woche 3') }).waitFor()
    await look('deleting a list')
    await button(page, app.cancel).click()
  })

  await goTo(page, today.title)
  await page.getByRole('region', { name: play.unfinished }).waitFor()
  await look('today')
  await inDialog(today.choose)

  await goTo(page, stats.title)
  await page.getByRole('table', { name: stats.duels }).waitFor()
  for (const summary of await page.getByText(stats.asTable).all()) await summary.click()
  await look('overview')
  await button(page, stats.view.progress).click()
  await page.getByRole('listitem', { name: coach.skill }).waitFor()
  await look('progress')
  await button(page, stats.view.history).click()
  await page.getByRole('table', { name: stats.view.history }).waitFor()
  await look('history')

  const { friends, otherResults } = MESSAGES[language]
  await dropFile(page, 'chat.txt', CHAT_FORMS.kakaoWindows(FAMILY))
  await dialog.getByRole('radio', { name: 'Ada' }).check()
  await dialog.getByRole('checkbox', { name: friends.keep }).check()
  await button(dialog, otherResults.save(7)).waitFor()
  await look('choosing friends')
  await button(dialog, otherResults.save(7)).click()
  await button(page, app.dismiss).click()
  await page.getByRole('listitem', { name: friends.you }).waitFor()
  await look('friends')
  await inDialog(friends.manage)
}
