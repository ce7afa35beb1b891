import type { DuelView, PlayView } from '../bridge/views'
import { isDuel, turnOf } from '../domain/play/duel'
import { codeFor } from '../domain/sharing/challenge-code'
import { gameOf } from '../domain/games'
import { cluesOf, lengthOf, outcomeOf, type Play } from '../domain/play/play'
import { keyMarks } from '../domain/clues/strictness'
import type { WordLists } from './word-lists'

function endingOf(play: Play, wordLists: WordLists): PlayView['ending'] {
  const [outcome, { rules, secret }] = [outcomeOf(play), play]
  if (!outcome) return undefined
  const definition = rules.game === 'word' && rules.list === 'en' ? wordLists.definition(secret) : undefined
  return { outcome, gaveUp: Boolean(play.gaveUp), secret, code: codeFor(play), definition }
}

function duelOf(play: Play): DuelView | undefined {
  return isDuel(play) ? { ...play.duel, turn: turnOf(play) } : undefined
}

/** The one place where a play becomes something that a screen may see. */
export function viewOf(play: Play, wordLists: WordLists): PlayView {
  const { id, rules, mode, day, notes } = play
  const clues = cluesOf(play)
  return {
    ...{ id, rules, mode, day, notes, clues },
    length: lengthOf(play),
    limit: gameOf(rules).limit(rules),
    keys: wordLists.keys(play),
    keyMarks: keyMarks(clues),
    helped: Boolean(play.hints),
    duel: duelOf(play),
    ending: endingOf(play, wordLists),
  }
}
