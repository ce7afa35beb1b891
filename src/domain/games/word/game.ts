import * as v from 'valibot'
import { isJamo, isLetter, spell } from '../../clues/spelling'
import { BUNDLED_LISTS, manifestOf } from '../../lists/bundled'
import { letteringWithoutList } from '../../lists/own-list'
import { WORD_LENGTHS } from '../../lists/word-list'
import type { ShapeRefusal } from '../../play/refusal'
import { accept, refuse } from '../../result'
import * as is from '../../schemas'
import type { CommonDaily, Game } from '../contract'
import { fromCode, toCode } from './code-part'
import { USUAL_WORD, type WordRules } from './rules'

const GUESSES = 6

interface Shape {
  shortest: number
  longest: number
  allows(tile: string): boolean
}

/** An own list's length comes from the secret, so that a play outlives its list. */
function shapeOf({ list }: WordRules, secret: string | undefined): Shape {
  const manifest = manifestOf(list)
  const allows = manifest ? (tile: string): boolean => manifest.alphabet.includes(tile) : isLetter
  const length = manifest?.length ?? (secret === undefined ? undefined : spell(secret).length)
  return length === undefined ? { ...WORD_LENGTHS, allows } : { shortest: length, longest: length, allows }
}

function shapeFault({ shortest, longest, allows }: Shape, tiles: string[]): ShapeRefusal | undefined {
  if (tiles.length === 0) return { code: 'empty' }
  if (!tiles.every(allows)) return { code: 'notLetters' }
  const unit = isJamo(tiles[0]) ? 'jamo' : 'letter'
  if (tiles.length < shortest) return { code: 'tooShort', length: shortest, unit }
  return tiles.length > longest ? { code: 'tooLong', length: longest, unit } : undefined
}

function dailyOf(list: string): CommonDaily<WordRules>[] {
  const manifest = manifestOf(list)
  if (!manifest) return []
  const titles = [`Words (${manifest.name.en})`, `단어 (${manifest.name.ko})`]
  return [{ id: list, rules: { ...USUAL_WORD, list }, width: manifest.length, titles }]
}

export const word: Game<WordRules> = {
  options: { list: is.ListId, strictness: v.nullish(is.Strictness, 'normal') },
  defaults: USUAL_WORD,
  firstMode: 'daily',
  series: ({ list }) => `word:${list}`,
  read(rules, text, secret) {
    const composed = text.normalize('NFC')
    const fault = shapeFault(shapeOf(rules, secret), spell(composed))
    return fault ? refuse(fault) : accept(composed)
  },
  feedback: 'marks',
  limit: () => GUESSES,
  stock: (rules, lists) => lists.list(rules.list),
  letteringWithoutList,
  toCode,
  fromCode,
  search: { widths: [1, 10, 40, 200, Infinity], crowding: 0.12, symmetric: false },
  commonDailies: BUNDLED_LISTS.flatMap(dailyOf),
}
