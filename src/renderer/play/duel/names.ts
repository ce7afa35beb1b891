import type { DuelView } from '../../../bridge/calls/play'
import type { Side } from '../../../domain/play/duel'
import type { Messages } from '../../../messages'

export function nameOf(
  { duel: text, names }: Messages,
  { rival, playersName }: DuelView,
  side: Side,
): string {
  if (side === 'player') return playersName ?? text.you
  return rival.kind === 'person' ? rival.name : names.level[rival.level]
}

/** The side of the person at the keyboard. */
export function typingSide(duel: DuelView | undefined): Side {
  return duel?.rival.kind === 'person' && duel.turn === 'rival' ? 'rival' : 'player'
}
