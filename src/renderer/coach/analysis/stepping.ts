import { app } from '../../app.svelte'
import { digitOf, isShortcut } from '../../input/keystrokes'
import type { Analysis } from './analysis.svelte'
import type { Typing } from './typing.svelte'

/** These also move within a guess, so they step only while nothing is typed. */
const ALONG: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
}
const ACROSS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 }

function actionFor(event: KeyboardEvent, analysis: Analysis, typing: Typing): (() => void) | undefined {
  const inDetails = event.target instanceof Element && event.target.closest('.details')
  const step = (typing.isEmpty && ALONG[event.key]) || (!inDetails && ACROSS[event.key])
  if (step) return () => typing.select(analysis.turn + step)
  if (event.key === 'Escape') return () => escape(analysis, typing)
  const place = Number(digitOf(event))
  const picksColour = analysis.board.feedback === 'marks' && !typing.keys.flat().includes(String(place))
  return picksColour && place > 0 ? () => typing.cycleMark(place - 1) : undefined
}

function escape(analysis: Analysis, typing: Typing): void {
  if (typing.isEmpty && !analysis.amending) analysis.backToGame()
  analysis.amending = false
  typing.clear()
}

/** The board's own keys. They wait their turn behind what was typed, and the rest go on to the guess. */
export function stepByKey(event: KeyboardEvent, analysis: Analysis, typing: Typing): void {
  const inField = event.target instanceof Element && event.target.closest('input:not(.guess), select, dialog')
  const action =
    !app.dialog && !inField && !isShortcut(event) && !event.isComposing && actionFor(event, analysis, typing)
  if (!action) return
  event.preventDefault()
  typing.next(action)
}
