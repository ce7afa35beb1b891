import type { Mark } from '../../domain/clues/marks'
import type { Rules } from '../../domain/games'
import type { Side } from '../../domain/play/duel'
import { go } from '../shell/navigation'
import type { Input } from '../../bridge/calls'

/* The places on the Coach screen. This file loads with the games, so it holds nothing of the board itself. */

export interface PlayPlace {
  id: string
  side: Side
  /** From 0. Without it the board opens on the turning point. */
  turn?: number
}

/** A game that isn't in the history. */
export interface OtherGame {
  rules: Rules
  secret?: string
  /** What each guess got, where only that is known. */
  colours?: Mark[][]
}

export const ELSEWHERE = 'elsewhere'

/** It lasts until the app closes. */
export const elsewhere: { game?: OtherGame } = {}

export function analyse(id: string, { side = 'player', turn }: Partial<PlayPlace> = {}): void {
  go('coach', `${side}/${turn ?? ''}/${id}`)
}

export function playAt(place: string): PlayPlace | undefined {
  const [, side, turn, id] = /^(player|rival)\/(\d*)\/(.+)$/s.exec(place) ?? []
  return id ? { id, side: side as Side, turn: turn ? Number(turn) : undefined } : undefined
}

export function analyseElsewhere(game: OtherGame): void {
  elsewhere.game = game
  go('coach', ELSEWHERE)
}

/** Opens the board on a shared grid, to wait for its words. */
export function analyseColours(rules: Rules, colours: Mark[][]): void {
  analyseElsewhere({ rules, colours })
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
