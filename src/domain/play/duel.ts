import type { Rules } from '../games'
import { isOutOfTurns, isSolved, turnsIn, type Half } from './half'
import type { DuelLevel, Outcome } from './modes'

export type Side = 'player' | 'rival'

/** Who has to guess, or that the player has to answer the computer's guess. */
export type DuelTurn = Side | 'answer'

export type Rival = { kind: 'computer'; level: DuelLevel } | { kind: 'person'; name: string }

/** What a duel adds to the player's half. */
export interface Duel {
  rival: Rival
  half: Half
  /** The computer always lets the player begin. */
  rivalBegins?: boolean
  /** The name that the player gave, facing a person. */
  playersName?: string
  /** A duel and its rematches share this, for the running score. */
  match?: string
  /** How often an answer to the computer was changed. */
  corrections?: number
  /** The player's guesses from after a corrected answer. They are played again as the computer catches up. */
  queued?: string[]
}

export function turnOf(players: Half, { half, rivalBegins }: Duel): DuelTurn {
  if (turnsIn(half) < half.guesses.length) return 'answer'
  if (turnsIn(players) === turnsIn(half)) return rivalBegins ? 'rival' : 'player'
  return turnsIn(players) > turnsIn(half) ? 'rival' : 'player'
}

/** From the player's side. Both get equal turns, so a duel is judged only at the end of an inning. */
export function judgeDuel(rules: Rules, players: Half, rivals: Half): Outcome | undefined {
  if (players.gaveUp || rivals.gaveUp) return players.gaveUp ? 'lost' : 'won'
  if (turnsIn(players) !== turnsIn(rivals)) return undefined
  if (isSolved(players)) return isSolved(rivals) ? 'drawn' : 'won'
  if (isSolved(rivals)) return 'lost'
  return isOutOfTurns(rules, players) ? 'drawn' : undefined
}
