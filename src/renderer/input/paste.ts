import { isJamo, isMark, spell } from '../../domain/clues/spelling'
import { written } from '../../domain/lists/folding'
import type { ShapeRefusal } from '../../domain/play/refusal'
import { accept, refuse, type Result } from '../../domain/result'
import { emptyDraft, write, type Draft } from './draft'
import { isNumeric, tilesOfText } from './keystrokes'

interface Keyed {
  keys: string[][]
  language?: string
}

function unitOf(keys: readonly string[]): 'digit' | 'letter' | 'jamo' {
  if (isNumeric(keys)) return 'digit'
  return keys.some(isJamo) ? 'jamo' : 'letter'
}

/** The draft with pasted text in it. A whole guess replaces the draft, and nothing is ever submitted. */
export function pasted(draft: Draft, text: string, board: Keyed): Result<Draft, ShapeRefusal> {
  const [keys, { length }] = [board.keys.flat(), draft.tiles]
  const unit = unitOf(keys)
  const given = spell(written(text.slice(0, 1000), board.language))
  const tiles = tilesOfText(given.join(''), unit === 'digit' ? [...keys, '0'] : keys)
  // Typed Hangul stands for the keys that typed it, but pasted Hangul is meant as it is.
  const isOtherScript = unit !== 'jamo' && given.some(isJamo)
  if (tiles.length !== given.length || tiles.some(isMark) || isOtherScript)
    return refuse({ code: unit === 'digit' ? 'notDigits' : 'notLetters' })
  if (tiles.length > length) return refuse({ code: 'tooLong', length, unit })
  return accept(write(tiles.length === length ? emptyDraft(length) : draft, tiles))
}
