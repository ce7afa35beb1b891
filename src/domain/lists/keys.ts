import { isJamo, isLetter, isMark, JAMO_ROWS, spell } from '../clues/spelling'
import { inOneForm, type SecretWriting } from './folding'
import { directionOf, latinLettersOf } from './languages'

const LATIN_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']
const KEYS_A_ROW = 12
/** How many code points around a letter hide it: a few beside an alphabet, or else all of its script. */
const BLOCK = { rare: 16, script: 128 }

/** Stands for more letters than a code should carry. */
const MANY_KEYS = '*'
const LATIN = /\p{sc=Latin}/u
/** For Latin letters of an unknown language. Two rows: the commoner accents, and the commoner letters that no accent makes. */
const LATIN_EXTRAS =
  '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0309\u030a\u030b\u030c\u031b\u0323\u0326\u0327\u0328ßæøđıłœ'

/** All that a script's modern languages need, where its block in Unicode has much more or too little. */
const ALPHABETS: [script: RegExp, keys: string][] = [
  [LATIN, `a-z${LATIN_EXTRAS}`],
  [/\p{sc=Greek}/u, 'α-ρσ-ωάέήίόύώϊϋΐΰ'],
  [/\p{sc=Cyrillic}/u, 'а-яёђєіїјљњћўџґ'],
  [/\p{sc=Hebrew}/u, 'א-יכלמנסעפצ-ת'],
  [/\p{sc=Arabic}/u, 'ء-غف-يپچژکگی'],
  [/\p{sc=Hiragana}/u, 'ぁ-ゔー'],
  [/\p{sc=Katakana}/u, 'ァ-ヴー'],
]

function inRows(letters: string[]): string[][] {
  const length = Math.ceil(letters.length / KEYS_A_ROW)
  const edge = (row: number): number => Math.ceil((row * letters.length) / length)
  return Array.from({ length }, (_, row) => letters.slice(edge(row), edge(row + 1)))
}

/** The letters and marks of some words. A mark is a key of its own, since a script may have a thousand tiles. */
export function charactersOf(words: readonly string[]): Set<string> {
  const characters = new Set<string>()
  for (const word of words) for (const character of word) characters.add(character)
  return new Set([...characters].flatMap((character) => spell(character)))
}

function byBaseLetter(a: string, b: string): number {
  return a.normalize('NFD') < b.normalize('NFD') ? -1 : 1
}

function laidOut(keys: Set<string>): string[][] {
  const layouts = [LATIN_ROWS, JAMO_ROWS].map((rows) => rows.map((row) => [...row]))
  const familiar = layouts.filter((rows) => rows.flat().some((key) => keys.has(key))).flat()
  const others = [...keys].filter((key) => !familiar.some((row) => row.includes(key))).sort(byBaseLetter)
  const rows = inRows([...others.filter(isMark), ...others.filter((key) => !isMark(key))])
  return [...rows.map((row) => (directionOf(others.join('')) === 'rtl' ? row.reverse() : row)), ...familiar]
}

/** Rows of keys that can type all of `words`. Letters that no familiar layout has get rows above it. */
export function keysFor(words: readonly string[]): string[][] {
  return laidOut(charactersOf(words))
}

/** Whether a tile is a key, or a key with the marks of other keys. */
export function canType(tile: string, keys: readonly string[]): boolean {
  return [tile, tile.normalize('NFD')].some((form) => [...form].every((key) => keys.includes(key)))
}

function between(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset))
}

function expanded(ranges: string): string[] {
  return [
    ...ranges.replace(/(.)-(.)/g, (range) => between(range.charCodeAt(0), range.charCodeAt(2)).join('')),
  ]
}

function blockOf(character: string, size: number): string[] {
  // Only a code from before forms were folded holds a ς.
  if (inOneForm(character) !== character) return [character]
  const first = Math.floor((character.codePointAt(0) ?? 0) / size) * size
  return between(first, first + size - 1).filter(
    (key) => (isLetter(key) || isMark(key)) && key === key.normalize('NFC'),
  )
}

function latinAlphabetOf(language: string): string[] {
  return expanded(`a-z${latinLettersOf(language)}`).filter(isLetter)
}

/** The `moreKeys` of a list. Other scripts have all their keys anyway. */
export function keysBeyond(language: string, keys: readonly string[]): string {
  const alphabet = latinAlphabetOf(language)
  const more = keys.some((key) => LATIN.test(key)) ? keys.filter((key) => !alphabet.includes(key)) : []
  return more.length > KEYS_A_ROW ? MANY_KEYS : more.join('')
}

function alphabetOf(secret: string, writing?: SecretWriting): string[] {
  if (writing && writing.moreKeys !== MANY_KEYS && LATIN.test(secret))
    return [...latinAlphabetOf(writing.language), ...writing.moreKeys]
  const jamo = spell(secret).filter(isJamo)
  return [...jamo, ...ALPHABETS.flatMap(([script, keys]) => (script.test(secret) ? expanded(keys) : []))]
}

/**
 * For a play whose list isn't here: the keys of its language, or else of its script, whatever the secret.
 * A rarer letter hides among its neighbours in Unicode.
 */
export function keysAround(secret: string, writing?: SecretWriting): string[][] {
  const alphabet = alphabetOf(secret, writing)
  const rare = spell(secret).filter((tile) => !canType(tile, alphabet))
  const missing = [...rare.join('')].filter((character) => !alphabet.includes(character))
  const size = alphabet.length > 0 ? BLOCK.rare : BLOCK.script
  return laidOut(new Set([...alphabet, ...missing.flatMap((character) => blockOf(character, size))]))
}
