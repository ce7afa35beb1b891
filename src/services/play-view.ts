import type { DuelView, PlayView } from '../bridge/views'
import { isDuel, turnOf } from '../domain/baseball/duel'
import { codeFor } from '../domain/challenge/code'
import { gameOf } from '../domain/games'
import { cluesOf, lengthOf, outcomeOf, type Play } from '../domain/play'
import { keyMarks } from '../domain/word/strictness'
import type { Shelf } from './shelf'

function endingOf(play: Play, shelf: Shelf): PlayView['ending'] {
  const [outcome, { rules, secret }] = [outcomeOf(play), play]
  if (!outcome) return undefined
  const definition = rules.game === 'word' && rules.list === 'en' ? shelf.definition(secret) : undefined
  return { outcome, gaveUp: Boolean(play.gaveUp), secret, code: codeFor(play), definition }
}

function duelOf(play: Play): DuelView | undefined {
  return isDuel(play) ? { ...play.duel, turn: turnOf(play) } : undefined
}

/** The one place where a play becomes something that a screen may see. */
export function viewOf(play: Play, shelf: Shelf): PlayView {
  const { id, rules, mode, day, notes } = play
  const clues = cluesOf(play)
  return {
    ...{ id, rules, mode, day, notes, clues },
    length: lengthOf(play),
    limit: gameOf(rules).limit(rules),
    keys: shelf.keys(play),
    keyMarks: keyMarks(clues),
    helped: Boolean(play.hints),
    duel: duelOf(play),
    ending: endingOf(play, shelf),
  }
}
