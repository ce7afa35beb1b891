import type { Game } from '../contract'
import type { ShapeRefusal } from '../../play/refusal'
import { accept, refuse } from '../../result'
import { WORD_LENGTHS } from '../../lists/word-list'
import { isBundled, type BundledList } from '../../lists/bundled'
import { type WordRules } from './rules'
import { isJamo, isLetter, spell } from '../../clues/spelling'
import { brokenClue } from '../../clues/strictness'

const GUESSES = 6

interface Shape {
  shortest: number
  longest: number
  allows(tile: string): boolean
}

const BUNDLED_SHAPES: Record<BundledList, Shape> = {
  en: { shortest: 5, longest: 5, allows: (tile) => /^[a-z]$/.test(tile) },
  ko: { shortest: 6, longest: 6, allows: isJamo },
}

/** An own list's length comes from the secret, so that a play outlives its list. */
function shapeOf({ list }: WordRules, secret: string | undefined): Shape {
  if (isBundled(list)) return BUNDLED_SHAPES[list]
  if (secret === undefined) return { ...WORD_LENGTHS, allows: isLetter }
  const { length } = spell(secret)
  return { shortest: length, longest: length, allows: isLetter }
}

function shapeFault({ shortest, longest, allows }: Shape, tiles: string[]): ShapeRefusal | undefined {
  if (tiles.length === 0) return { code: 'empty' }
  if (!tiles.every(allows)) return { code: 'notLetters' }
  const unit = isJamo(tiles[0]) ? 'jamo' : 'letter'
  if (tiles.length < shortest) return { code: 'tooShort', length: shortest, unit }
  return tiles.length > longest ? { code: 'tooLong', length: longest, unit } : undefined
}

export const word: Game<WordRules> = {
  read(rules, text, secret) {
    const composed = text.normalize('NFC')
    const fault = shapeFault(shapeOf(rules, secret), spell(composed))
    return fault ? refuse(fault) : accept(composed)
  },
  feedback: (marks) => ({ kind: 'marks', marks }),
  limit: () => GUESSES,
  brokenClue: (rules, clues, guess) => brokenClue(rules.strictness, clues, guess),
}
