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
const LETTER = /^[\p{Ll}\p{Lo}\p{Lm}]$/u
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

/** The tiles of a word or number. Hangul in any form is split into the 24 keys. */
export function spell(word: string): string[] {
  return HANGUL.test(word) ? [...word.normalize('NFC')].flatMap(split) : [...word]
}

/** Two words are the same word when their keys are equal. */
export function keyOf(word: string): string {
  return HANGUL.test(word) ? spell(word).join('') : word
}

/** What a front end does to typed text before it hands it over. */
export function tidy(text: string): string {
  const narrow = text.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
  // The lower case of the Turkish İ comes with a second, combining dot.
  return narrow.trim().toLowerCase().replaceAll('i\u0307', 'i').normalize('NFC')
}

/** A lower-case letter, or one of a script that has no case. */
export function isLetter(tile: string): boolean {
  return LETTER.test(tile)
}

export function isJamo(tile: string): boolean {
  return JAMO.has(tile)
}

export function countOf(tiles: readonly string[], tile: string): number {
  return tiles.filter((other) => other === tile).length
}
