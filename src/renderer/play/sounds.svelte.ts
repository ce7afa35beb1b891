import { untrack } from 'svelte'
import { sound } from '../sound'
import type { Board } from './board.svelte'

/** For as long as the component lives, the board's refusals, rows and results are heard. */
export function followWithSounds(board: Board): void {
  const rows = $derived((board.view?.clues.length ?? 0) + (board.view?.duel?.half.clues.length ?? 0))
  const outcome = $derived(board.view?.ending?.outcome)
  let shown = false

  $effect(() => {
    if (board.refusal && shown) untrack(() => sound('refusal'))
  })

  $effect(() => {
    const tune = outcome === 'won' ? 'win' : outcome ? 'loss' : rows > 0 && 'feedback'
    untrack(() => shown && board.fresh && tune && sound(tune))
    shown = true
  })
}
