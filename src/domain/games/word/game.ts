import * as v from 'valibot'
import { asOneSecret, secretsIn } from '../../clues/boards'
import { isJamo, isLetter, keyOf, spell } from '../../clues/spelling'
import { BUNDLED_LISTS, manifestOf } from '../../lists/bundled'
import { letteringWithoutList } from '../../lists/own-list'
import { WORD_LENGTHS } from '../../lists/word-list'
import type { ShapeRefusal } from '../../play/refusal'
import { accept, refuse, type Result } from '../../result'
import * as is from '../../schemas'
import type { CommonDaily, Game } from '../contract'
import { fromCode, toCode } from './code-part'
import { BOARD_COUNTS, USUAL_WORD, type WordRules } from './rules'
import { stockIn, variantOf } from './variants'

/** Beside the one that solves each board. */
const SPARE_GUESSES = 5

interface Shape {
  shortest: number
  longest: number
  allows(tile: string): boolean
}

/** An own list's length comes from the secret, so that a play outlives its list. */
function shapeOf({ list }: WordRules, secret: string | undefined): Shape {
  const manifest = manifestOf(list)
  const allows = manifest ? (tile: string): boolean => manifest.alphabet.includes(tile) : isLetter
  const length = manifest?.length ?? (secret === undefined ? undefined : spell(secretsIn(secret)[0]).length)
  return length === undefined ? { ...WORD_LENGTHS, allows } : { shortest: length, longest: length, allows }
}

function shapeFault({ shortest, longest, allows }: Shape, tiles: string[]): ShapeRefusal | undefined {
  if (tiles.length === 0) return { code: 'empty' }
  if (!tiles.every(allows)) return { code: 'notLetters' }
  const unit = isJamo(tiles[0]) ? 'jamo' : 'letter'
  if (tiles.length < shortest) return { code: 'tooShort', length: shortest, unit }
  return tiles.length > longest ? { code: 'tooLong', length: longest, unit } : undefined
}

function readWord(rules: WordRules, text: string, secret?: string): Result<string, ShapeRefusal> {
  const composed = text.normalize('NFC')
  const fault = shapeFault(shapeOf(rules, secret), spell(composed))
  return fault ? refuse(fault) : accept(composed)
}

/** People part them with commas or spaces. */
function readSecrets(rules: WordRules, text: string, count: number): Result<string, ShapeRefusal> {
  const words = text
    .normalize('NFC')
    .split(/[\s,、]+/)
    .filter(Boolean)
  if (words.length !== count || new Set(words.map(keyOf)).size < count)
    return refuse({ code: 'differentWords', count })
  return (
    words.map((word) => readWord(rules, word, words[0])).find(({ ok }) => !ok) ?? accept(asOneSecret(words))
  )
}

function dailiesOf(list: string): CommonDaily<WordRules>[] {
  const manifest = manifestOf(list)
  if (!manifest) return []
  const [{ name, length: width }, rules] = [manifest, { ...USUAL_WORD, list }]
  const fourTitles = [`Words (${name.en}, 4 boards)`, `단어 (${name.ko}, 4판 동시)`]
  return [
    { id: list, rules, width, titles: [`Words (${name.en})`, `단어 (${name.ko})`] },
    { id: `${list}x4`, rules: { ...rules, boards: 4 }, width, titles: fourTitles },
  ]
}

function series(rules: WordRules): string {
  const { boards, dodges } = variantOf(rules)
  return `word${boards > 1 ? `-x${boards}` : ''}${dodges ? '-dodge' : ''}:${rules.list}`
}

export const word: Game<WordRules> = {
  options: {
    list: is.ListId,
    strictness: v.nullish(is.Strictness, 'normal'),
    boards: v.optional(v.picklist(BOARD_COUNTS)),
    dodge: v.optional(v.literal(true)),
  },
  defaults: USUAL_WORD,
  firstMode: 'daily',
  series,
  variant: variantOf,
  read: (rules, text, secret) =>
    rules.boards && secret === undefined
      ? readSecrets(rules, text, rules.boards)
      : readWord(rules, text, secret),
  feedback: 'marks',
  limit: (rules) => (variantOf(rules).dodges ? null : SPARE_GUESSES + variantOf(rules).boards),
  stock(rules, lists) {
    const list = lists.list(rules.list)
    return list && stockIn(rules, list)
  },
  letteringWithoutList,
  toCode,
  fromCode,
  search: { widths: [1, 10, 40, 200, Infinity], crowding: 0.12, symmetric: false },
  commonDailies: BUNDLED_LISTS.flatMap(dailiesOf),
}
