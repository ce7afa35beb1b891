import type { PlayView } from '../../bridge/calls/play'
import { opened } from '../remembered-names.svelte'
import type { Board } from './board.svelte'

/** What opens beside a board on request, and stays as it was left. */
export type Card = 'coach' | 'notes'

/** Those that this play offers. Between two people there is no coach. */
export function cardsOf(view: PlayView | undefined): Card[] {
  if (!view || view.ending || view.duel?.found) return []
  return view.hasStock && view.duel?.rival.kind !== 'person' ? ['coach', 'notes'] : ['notes']
}

export function isOpen({ game }: Board, card: Card): boolean {
  return opened.has(`${game} ${card}`)
}

export function setOpen({ game }: Board, card: Card, isOn: boolean): void {
  opened.set(`${game} ${card}`, isOn)
}
