import { disassemble } from 'es-hangul'
import { isJamo, isLetter, spell } from '../../domain/clues/spelling'
import { asKatakana, inOneForm, unaccented, written } from '../../domain/lists/folding'
import { canType } from '../../domain/lists/keys'

export type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>

const POSITIONS = 'qwertyuiopasdfghjklzxcvbnm'
const TWO_SET = 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ'
const TWO_SET_SHIFTED = 'ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ'

export const IME_KEY_CODE = 229
/** What a key is called while an input method holds it. */
const HELD = ['Process', 'Unidentified']
const NOT_LATIN = /^[^\p{Script=Latin}\p{Script=Common}]+$/u

export function isNumeric(keys: readonly string[]): boolean {
  return keys.includes('1')
}

export function isKorean({ keys }: { keys: string[][] }): boolean {
  return keys.flat().some(isJamo)
}

/** The place in `POSITIONS` of the key that types this jamo, or -1. */
function positionOf(jamo: string): number {
  return Math.max(TWO_SET.indexOf(jamo), TWO_SET_SHIFTED.indexOf(jamo))
}

/** The letters on the keys that typed some Hangul, for a player who left the Korean input method on. */
function asLatin(text: string): string {
  return [...disassemble(text)].map((jamo) => POSITIONS[positionOf(jamo)] ?? jamo).join('')
}

/** The tile itself if the board has it, or else another form of its letter: σ for ς, コ for こ, e for é. */
function formOnBoard(tile: string, keys: readonly string[]): string | undefined {
  const forms = [tile, inOneForm(tile), asKatakana(tile), unaccented(tile)]
  return forms.find((form) => form && canType(form, keys))
}

/** The tiles in text that was composed or pasted. What has no key on this board is left out. */
export function tilesOfText(text: string, keys: readonly string[], language?: string): string[] {
  const plain = written(text, language)
  return spell(keys.some(isJamo) ? plain : asLatin(plain)).flatMap((tile) => formOnBoard(tile, keys) ?? [])
}

/** The position types the digit where the character doesn't: on AZERTY, with Shift, or without Num Lock. */
export function digitOf({ key, code }: Stroke): string | undefined {
  return /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]
}

function jamoOf({ key, code, shiftKey }: Stroke): string[] {
  if (spell(key).every(isJamo)) return spell(key)
  const position = /^Key[A-Z]$/.test(code) ? POSITIONS.indexOf(code[3].toLowerCase()) : -1
  return position < 0 ? [] : spell((shiftKey && TWO_SET_SHIFTED[position]) || TWO_SET[position])
}

function letterOf({ key, code }: Stroke, keys: readonly string[], language?: string): string[] {
  const letter = formOnBoard(HELD.includes(key) ? '' : written(key, language), keys)
  if (letter) return spell(letter)
  const byPosition = /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : ''
  return (HELD.includes(key) || NOT_LATIN.test(key)) && keys.includes(byPosition) ? [byPosition] : []
}

/** What one key types on a board that has these keys. A 0 is typed even where it is illegal, to be told why. */
export function tilesOfStroke(stroke: Stroke, keys: readonly string[], language?: string): string[] {
  if (isNumeric(keys)) return [digitOf(stroke) ?? ''].filter(Boolean)
  return keys.some(isJamo) ? jamoOf(stroke) : letterOf(stroke, keys, language)
}

/** Whether a key could type something on some board, as opposed to Tab, Shift or F5. */
export function isTyping({ key }: Stroke): boolean {
  return HELD.includes(key) || (key !== ' ' && [...key].length === 1) || spell(key).every(isJamo)
}

/** AltGr, which Windows reports as Ctrl and Alt, types letters such as ą. */
export function isShortcut(event: KeyboardEvent): boolean {
  const typesLetter =
    event.getModifierState('AltGraph') && isLetter(event.key.toLowerCase()) && event.key > '~'
  return (event.ctrlKey || event.metaKey || event.altKey) && !typesLetter
}

/** How far an arrow key moves in a grid of this width. Zero for any other key. */
export function arrowStep(key: string, width: number): number {
  return { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[key] ?? 0
}
