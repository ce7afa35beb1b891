import type { PlayView } from '../../../bridge/calls/play'
import { call } from '../../bridge'
import type { Board } from '../board.svelte'
import type { Count } from '../../../domain/clues/marks'
import { app } from '../../app.svelte'

const RETRY_MS = 1500

const attempts = new WeakMap<PlayView, Promise<void>>()

export function isComputerThinking(view: PlayView | undefined): view is PlayView {
  return view?.duel?.rival.kind === 'computer' && view.duel.turn === 'rival' && !view.ending
}

async function attempt(board: Board, view: PlayView): Promise<void> {
  const reply = await call('computersTurn', { id: view.id })
  attempts.delete(view)
  // A newer view has its own attempt.
  if (board.view !== view) return
  if (reply.ok) board.showMove(reply.value)
  else if (reply.refusal.code !== 'cancelled') board.typing.refuse(reply.refusal)
}

/** Outside the board's queue, so that the player can type while the computer thinks. */
export function computersMove(board: Board): Promise<void> | undefined {
  const { view } = board
  if (!isComputerThinking(view)) return undefined
  if (!attempts.has(view)) attempts.set(view, attempt(board, view))
  return attempts.get(view)
}

/** For as long as the component lives, the computer moves when it is its turn, and tries again if that fails. */
export function letComputerPlay(board: Board): void {
  $effect(() => {
    if (!computersMove(board)) return
    const timer = setInterval(() => computersMove(board), RETRY_MS)
    return () => clearInterval(timer)
  })
}

/** What the player has told the computer so far. */
export function answersIn({ duel }: PlayView): Count[] {
  return duel?.half.clues.flatMap(({ feedback }) => (feedback.kind === 'count' ? [feedback] : [])) ?? []
}

export function answer(board: Board, turn: number, count: Count): void {
  board.move(({ id }) => call('answerComputer', { id, turn, answer: count }))
  board.next(() => void (board.typing.refusal || board.typing.focus()))
}

export function openCorrection(board: Board, view: PlayView, turn: number): void {
  const onchoose = (count: Count): void => answer(board, turn, count)
  app.open(() => import('./Correction.svelte'), { view, turn, onchoose })
}
