import type { PlayView } from '../../../bridge/calls/play'
import type { Count } from '../../../domain/clues/marks'
import { app } from '../../app.svelte'
import { call } from '../../bridge'
import type { Board } from '../board.svelte'

/** What the player has told the computer so far. */
export function answersIn({ duel }: PlayView): Count[] {
  return duel?.half.clues.flatMap(({ feedback }) => (feedback.kind === 'count' ? [feedback] : [])) ?? []
}

export function answer(board: Board, turn: number, count: Count): void {
  board.move(({ id }) => call('answerComputer', { id, turn, answer: count }))
  board.next(() => void (board.refusal || board.arrivals++))
}

export function openCorrection(board: Board, view: PlayView, turn: number): void {
  const onchoose = (count: Count): void => answer(board, turn, count)
  app.open(() => import('./Correction.svelte'), { view, turn, onchoose })
}
