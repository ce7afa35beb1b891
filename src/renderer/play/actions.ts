import type { PlayView } from '../../bridge/views'
import type { Day } from '../../domain/days'
import { type GameName, type Rules } from '../../domain/games'
import { isBundled } from '../../domain/lists/bundled'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { app } from '../app.svelte'
import { call } from '../bridge'
import { tables, type Table } from './board.svelte'

/* What the buttons and the menu do to a table. */

export function hasList(list: string): boolean {
  return isBundled(list) || app.lists.some(({ id }) => id === list)
}

/** The rules for the next board: those on the table where they can go on, or else the player's usual ones. */
export function nextRules({ game, view }: Table): Rules {
  if (game === 'baseball') return view?.mode === 'practice' ? view.rules : app.settings.baseball
  const shown = view?.rules.game === 'word' ? view.rules.list : ''
  return { ...app.settings.word, list: [shown, app.settings.word.list].find(hasList) ?? 'en' }
}

/** Of baseball's rules, only the classic ones have a daily. */
export function dailyRules(table: Table): Rules {
  return table.game === 'baseball' ? CLASSIC : nextRules(table)
}

export function openDaily(table: Table, day?: Day): void {
  table.open(() => call('openDaily', { rules: dailyRules(table), day }))
}

export function openPractice(table: Table, rules?: Rules): void {
  table.open(() => call('openPractice', { rules: rules ?? nextRules(table) }))
}

export function openList(list: string): void {
  const [table, rules] = [tables.word, { ...app.settings.word, list }]
  void app.change({ word: rules })
  table.open(() => call(table.view?.mode === 'practice' ? 'openPractice' : 'openDaily', { rules }))
  app.screen = 'word'
}

export function showPlay(view: PlayView): void {
  tables[view.rules.game].open(async () => ({ ok: true, value: view }))
  app.screen = view.rules.game
}

export async function openDuel(): Promise<void> {
  const unfinished = await app.ask('findUnfinished', { game: 'baseball', mode: 'duel' })
  const isUnderWay = unfinished && (unfinished.clues.length > 0 || unfinished.id !== tables.baseball.view?.id)
  if (isUnderWay) showPlay(unfinished)
  else app.dialog = { name: 'duel' }
}

function giveUpAfterAsking(table: Table, question: string, action: string, then?: () => void): void {
  const { countsAsLoss, keepPlaying } = app.text.play
  const onconfirm = (): void => {
    table.move(({ id }) => call('giveUp', { id }))
    table.arrivals++
    then?.()
  }
  app.dialog = { name: 'confirm', question, detail: countsAsLoss, action, cancel: keepPlaying, onconfirm }
}

export function giveUp(table: Table): void {
  giveUpAfterAsking(table, app.text.play.giveUpQuestion, app.text.play.giveUp)
}

export function isRepeatable({ mode }: PlayView): boolean {
  return mode === 'practice' || mode === 'duel'
}

/** Only a begun practice has to be given up first: every other board is kept. */
export function newGame(table: Table): void {
  const { view } = table
  const { startOverQuestion, startOver } = app.text.play
  if (view?.mode === 'duel' && view.ending) app.dialog = { name: 'duel' }
  else if (view?.mode !== 'practice' || view.ending || view.clues.length === 0) openPractice(table)
  else giveUpAfterAsking(table, startOverQuestion, startOver, () => openPractice(table))
}

/** For when the history has changed beneath the tables. */
export function clearTables(games: readonly GameName[] = ['baseball', 'word']): void {
  for (const game of games) tables[game].open(() => call('openLatest', { game }))
}

/** Brings today's daily in place of an outdated one, unless that would take away work in progress. */
export function followToday(table: Table): void {
  table.next(() => {
    const { view, draft } = table
    const inProgress = view && !view.ending && (view.clues.length > 0 || draft.tiles.some(Boolean))
    if (view?.mode === 'daily' && view.day !== app.today && !inProgress) openDaily(table)
  })
}
