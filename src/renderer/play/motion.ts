import type { Table } from './board.svelte'

/** Only the row that was played just now moves. */
export function motionOf({ view, fresh }: Table, row: number): 'reveal' | 'cheer' | undefined {
  if (!view || !fresh || row !== view.clues.length - 1) return undefined
  return view.ending?.outcome === 'won' ? 'cheer' : 'reveal'
}
