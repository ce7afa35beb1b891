import type { Input } from '../../bridge/calls'
import type { OtherGame } from '../../bridge/calls/app'
import type { Rules } from '../../domain/games'
import type { Side } from '../../domain/play/duel'
import { remember } from '../memory'
import { go } from '../shell/navigation'

/* The places on the Coach screen. This file loads with the games, so it holds nothing of the board itself. */

export interface PlayPlace {
  /** Of a play or a kept game. */
  id: string
  /** The coach's side is its own line against the player's secret. */
  side: Side | 'coach'
  /** From 0. Without it the board opens on the turning point. */
  turn?: number
}

export const ELSEWHERE = 'elsewhere'

export function analyse(id: string, { side = 'player', turn }: Partial<PlayPlace> = {}): void {
  go('coach', `${side}/${turn ?? ''}/${id}`)
}

export function playAt(place: string): PlayPlace | undefined {
  const [, side, turn, id] = /^(player|rival|coach)\/(\d*)\/(.+)$/s.exec(place) ?? []
  return id ? { id, side: side as PlayPlace['side'], turn: turn ? Number(turn) : undefined } : undefined
}

export function analyseElsewhere(game: OtherGame): void {
  remember('elsewhere', game)
  go('coach', ELSEWHERE)
}

export type Wish = Omit<Input<'extraDrills'>, 'language'>

/** What the Drills tab shows in place of today's set. */
export const request = $state<{ extra?: Wish; lesson?: Rules }>({})

export function openDrills(extra?: Wish): void {
  Object.assign(request, { extra, lesson: undefined })
  go('coach', 'drills')
}

export function openLesson(lesson: Rules): void {
  Object.assign(request, { extra: undefined, lesson })
  go('coach', 'drills')
}
