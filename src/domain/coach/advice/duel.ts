import type { Clue } from '../../clues/marks'
import type { DuelLevel } from '../../play/modes'
import type { Chance } from '../../play/selector'
import { candidatesOf } from '../position/candidates'
import type { Position } from '../types'
import { hint } from './hint'

/** How many of the latest clues the rookie keeps in mind. */
const ROOKIES_MEMORY = 2

/** Past this many guesses the rookie reads back over all of them, so that a duel can't drag on. */
const ROOKIES_PATIENCE = 7

function anyThatFits(position: Position, heeded: readonly Clue[], chance: Chance): string {
  const { vetted } = candidatesOf({ ...position, clues: heeded })
  const fresh = vetted.filter((word) => position.clues.every(({ guess }) => guess !== word))
  if (fresh.length > 0) return fresh[chance(fresh.length)]
  return heeded.length > 0 ? anyThatFits(position, heeded.slice(1), chance) : vetted[0]
}

/** The computer's next guess. Even the ace leaves its opening to chance, so that duels differ. */
export function duelGuess(position: Position, level: DuelLevel, chance: Chance): string {
  const { clues } = position
  const advice = level === 'ace' && clues.length > 0 ? hint(position) : undefined
  if (advice?.ok && advice.value.guess !== null) return advice.value.guess
  const forgets = level === 'rookie' && clues.length < ROOKIES_PATIENCE
  return anyThatFits(position, forgets ? clues.slice(-ROOKIES_MEMORY) : clues, chance)
}
