import type { PlayView } from '../../bridge/calls/play'
import { withStrictness } from '../../domain/clues/strictness'
import type { Day } from '../../domain/days'
import type { Rules } from '../../domain/games'
import { app } from '../app.svelte'
import { isBlank } from '../board/draft'
import { call } from '../bridge'
import type { Board } from './board.svelte'
import { nameOf, typingSide } from './sides'

/* What the buttons and the menu do to a board. */

export function openDaily(board: Board, day?: Day): void {
  board.open(() => call('openDaily', { rules: board.choices.dailyRules(board.view), day }))
}

export function openPractice(board: Board, rules?: Rules): void {
  board.open(() => call('openPractice', { rules: rules ?? board.choices.nextRules(board.view) }))
}

export function openView(board: Board, view: PlayView): void {
  board.open(async () => ({ ok: true, value: view }))
}

export function isSameSeries(one: Rules, other: Rules): boolean {
  const keyOf = (rules: Rules): string => Object.entries(withStrictness(rules, 'normal')).sort().join()
  return keyOf(one) === keyOf(other)
}

/** Makes these the usual rules, and shows their board: that of the same day if they have one, and else a practice. */
export function switchRules(board: Board, rules: Rules): void {
  void app.change({ [board.game]: board.choices.usualRules?.(rules) ?? rules })
  board.open(async () => {
    const { mode = 'daily', day } = board.view ?? {}
    const isDated = mode === 'daily' || mode === 'archive'
    const daily = isDated
      ? await call('openDaily', { rules, day: mode === 'archive' ? day : undefined })
      : undefined
    return daily?.ok ? daily : call('openPractice', { rules })
  }, true)
}

function giveUpAfterAsking(board: Board, question: string, action: string, then?: () => void): void {
  const { countsAsLoss, keepPlaying } = app.text.play
  const onconfirm = (): void => {
    board.move(({ id }) => call('giveUp', { id }))
    board.typing.focus()
    then?.()
  }
  app.open(() => import('../ui/Confirm.svelte'), {
    question,
    detail: countsAsLoss,
    action,
    cancel: keepPlaying,
    onconfirm,
  })
}

export function giveUp(board: Board): void {
  const [{ play, duel: text }, duel] = [app.text, board.view?.duel]
  const question =
    duel?.rival.kind === 'person'
      ? text.givesUp(nameOf(app.text, duel, typingSide(duel)))
      : play.giveUpQuestion
  giveUpAfterAsking(board, question, play.giveUp)
}

export function isRepeatable({ mode }: PlayView): boolean {
  return mode === 'practice' || mode === 'duel'
}

/** Only a begun practice has to be given up first: every other board is kept. */
export function newGame(board: Board): void {
  const { view } = board
  const { startOverQuestion, startOver } = app.text.play
  if (view?.mode === 'duel' && view.ending) board.choosing = 'duel'
  else if (view?.mode !== 'practice' || view.ending || view.clues.length === 0) openPractice(board)
  else giveUpAfterAsking(board, startOverQuestion, startOver, () => openPractice(board))
}

/** Brings today's daily in place of an outdated one, unless that would take away work in progress. */
export function followToday(board: Board): void {
  board.next(() => {
    const { view, drafts } = board
    const inProgress = view && !view.ending && (view.clues.length > 0 || !isBlank(drafts.guess))
    if (view?.mode === 'daily' && view.day !== app.today && !inProgress && !board.choosing) openDaily(board)
  })
}
