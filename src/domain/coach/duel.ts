import type { Clue } from '../clues/marks'
import type { DuelLevel } from '../play/modes'
import type { BaseballRules } from '../games/baseball/rules'
import type { Chance } from '../play/selector'
import { coachsGuess } from './advice'
import type { Effort } from './reports'
import { situationOf } from './situation'

/** How many of the latest clues the rookie keeps in mind. */
const ROOKIES_MEMORY = 2

/** Past this many guesses the rookie reads back over all of them, so that a duel can't drag on. */
const ROOKIES_PATIENCE = 7

function anyThatFits(
  rules: BaseballRules,
  heeded: readonly Clue[],
  clues: readonly Clue[],
  chance: Chance,
): string {
  const { lexicon, candidates } = situationOf({ rules, clues: heeded })
  const numbers = Array.from(candidates, (id) => lexicon.words[id])
  const fresh = numbers.filter((number) => clues.every(({ guess }) => guess !== number))
  if (fresh.length > 0) return fresh[chance(fresh.length)]
  return heeded.length > 0 ? anyThatFits(rules, heeded.slice(1), clues, chance) : numbers[0]
}

/** The computer's next guess. All openings are equally good, so even the ace leaves the first to chance. */
export function duelGuess(
  rules: BaseballRules,
  clues: readonly Clue[],
  level: DuelLevel,
  chance: Chance,
  effort: Effort,
): string {
  const forgets = level === 'rookie' && clues.length < ROOKIES_PATIENCE
  const situation = level === 'ace' && clues.length > 0 ? situationOf({ rules, clues }) : undefined
  if (situation?.candidates.length) return coachsGuess({ rules, clues }, situation, effort)
  return anyThatFits(rules, forgets ? clues.slice(-ROOKIES_MEMORY) : clues, clues, chance)
}
