import { disassemble } from 'es-hangul'

/** The 24 keys of a Korean word, in the rows of the two-set keyboard. */
export const JAMO_ROWS = ['ㅂㅈㄷㄱㅅㅛㅕㅑ', 'ㅁㄴㅇㄹㅎㅗㅓㅏㅣ', 'ㅋㅌㅊㅍㅠㅜㅡ'] as const

const JAMO = new Set(JAMO_ROWS.join(''))

/** The compounds that `disassemble` leaves whole. */
const COMPOUNDS: Record<string, string> = {
  ㄲ: 'ㄱㄱ',
  ㄸ: 'ㄷㄷ',
  ㅃ: 'ㅂㅂ',
  ㅆ: 'ㅅㅅ',
  ㅉ: 'ㅈㅈ',
  ㅐ: 'ㅏㅣ',
  ㅒ: 'ㅑㅣ',
  ㅔ: 'ㅓㅣ',
  ㅖ: 'ㅕㅣ',
}

/** Conjoining jamo that stand alone, and so survive NFC: each block's first code point and its keys. */
const CONJOINING: [number, string][] = [
  [0x1100, 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ'],
  [0x1161, 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'],
  [0x11a8, 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ'],
]

const HANGUL = /[\u1100-\u11ff\u3131-\u3163\uac00-\ud7a3]/
const LETTER = /^[\p{Ll}\p{Lo}\p{Lm}]\p{M}{0,5}$/u
const MARK = /\p{M}/u
/** Not `Intl.Segmenter`: its clusters change between versions, and stored plays must not. */
const TILE = /\P{M}\p{M}*|\p{M}+/gu
/** Hangul and every combining mark lie beyond this, so most words need only this one test. */
const BEYOND_LATIN = /[\u0300-\uffff]/
const FULL_WIDTH = /[\uff01-\uff5e]/g
const splits = new Map<string, string[]>()

function keyboardForm(character: string): string {
  const code = character.charCodeAt(0)
  return CONJOINING.map(([first, keys]) => keys[code - first]).find(Boolean) ?? character
}

function split(character: string): string[] {
  if (!HANGUL.test(character)) return [character]
  const known = splits.get(character)
  if (known) return known
  const tiles = [...disassemble(keyboardForm(character))].flatMap((jamo) => [...(COMPOUNDS[jamo] ?? jamo)])
  splits.set(character, tiles)
  return tiles
}

/** Whether some tile of the word is more than one character. */
export function hasMarks(word: string): boolean {
  return BEYOND_LATIN.test(word) && MARK.test(word)
}

/** The tiles of a word or number: each letter with the marks after it. Hangul in any form is split into the 24 keys. */
export function spell(word: string): string[] {
  if (!BEYOND_LATIN.test(word)) return [...word]
  return HANGUL.test(word) ? [...word.normalize('NFC')].flatMap(split) : (word.match(TILE) ?? [])
}

/** Two words are the same word when their keys are equal. */
export function keyOf(word: string): string {
  return HANGUL.test(word) ? spell(word).join('') : word
}

/** What a front end does to typed text before it hands it over. */
export function tidy(text: string, language?: string): string {
  const narrow = text.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')).trim()
  const cased = hasDotlessI(language) ? narrow.normalize('NFC').replaceAll('I', 'ı') : narrow
  // The lower case of İ comes with a second, combining dot.
  return cased.toLowerCase().replaceAll('i\u0307', 'i').normalize('NFC')
}

/** In Turkish and its kin, I is the capital of ı, and İ that of i. */
export function hasDotlessI(language = ''): boolean {
  return /^(?:tr|az|crh|gag)\b/.test(language)
}

/** A lower-case letter, or one of a script that has no case, with any marks. */
export function isLetter(tile: string): boolean {
  return LETTER.test(tile)
}

/** A combining mark with no letter, as on a key. */
export function isMark(key: string): boolean {
  return /^\p{M}+$/u.test(key)
}

export function isJamo(tile: string): boolean {
  return JAMO.has(tile)
}

export function countOf(tiles: readonly string[], tile: string): number {
  return tiles.filter((other) => other === tile).length
}
