// A list's words are stored folded, and so is whatever is typed for it. Past that, no rule needs to know a language.
import { spell, tidy } from '../clues/spelling'

/** How a list is written. */
export interface Writing {
  language: string
  ignoreAccents: boolean
}

/** How a secret's list is written, for a player who hasn't got that list. */
export interface SecretWriting extends Writing {
  /** The secret as the list writes it. */
  spelling: string
  /** The list's letters beyond its language's alphabet, or `MANY_KEYS`. They say nothing of which word the secret is. */
  moreKeys: string
}

const FINAL_FORMS: Record<string, string> = { ς: 'σ', ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' }
const HIRAGANA = /[ぁ-ゖゝゞ]/g
const KATAKANA = /[ァ-ヶヽヾ]/g
const KANA_DISTANCE = 0x60
/** Joiners, variation selectors and the Arabic tatweel change only how a word looks. */
const SHAPING = /\u200c|\u200d|\u0640|\p{Variation_Selector}/gu
/** Half-width kana, and the presentation forms of Latin, Hebrew and Arabic. */
const COMPATIBLE = /[\uff66-\uff9f\ufb00-\ufdff\ufe70-\ufefc]+/g
/** Accents, and the optional vowel points of Hebrew and Arabic. Indic vowel signs and kana's voicing are neither. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670/g
const ASCII = /^[ -~]*$/

function shifted(text: string, kana: RegExp, by: number): string {
  return text.replace(kana, (letter) => String.fromCharCode(letter.charCodeAt(0) + by))
}

export function asKatakana(text: string): string {
  return shifted(text, HIRAGANA, KANA_DISTANCE)
}

/** The word as it is written, in lower case. */
export function written(text: string, language?: string): string {
  return tidy(
    text.replace(SHAPING, '').replace(COMPATIBLE, (forms) => forms.normalize('NFKC')),
    language,
  )
}

/** With one form for each letter: σ for ς, hiragana for katakana. */
export function inOneForm(word: string): string {
  return shifted(word, KATAKANA, -KANA_DISTANCE).replace(/[ςךםןףץ]/g, (final) => FINAL_FORMS[final])
}

export function unaccented(tile: string): string {
  return tile.normalize('NFD').replace(ACCENTS, '').normalize('NFC')
}

/** Spanish ñ and Russian й look accented, but their languages sort them as letters of their own. */
function accentRemover(language: string): (tile: string) => string {
  const { compare } = new Intl.Collator([language, 'en'], { sensitivity: 'base' })
  const isOwnLetter = (tile: string): boolean =>
    !/\p{sc=Arabic}/u.test(tile) && compare(tile, unaccented(tile)) !== 0
  const known = new Map<string, string>()
  return (tile) =>
    known.get(tile) ?? known.set(tile, isOwnLetter(tile) ? tile : unaccented(tile)).get(tile) ?? tile
}

function isInKatakana(words: readonly string[]): boolean {
  const text = words.join('')
  return text.search(KATAKANA) >= 0 && text.search(HIRAGANA) < 0
}

/** Turns a `written` word into the form that a list of these words stores. */
export function foldFor(writing: Writing, words: readonly string[]): (word: string) => string {
  const inKana = isInKatakana(words) ? asKatakana : (word: string) => word
  const plain = writing.ignoreAccents ? accentRemover(writing.language) : undefined
  return (word) => {
    if (ASCII.test(word)) return word
    const folded = inKana(inOneForm(word))
    return plain && unaccented(folded) !== folded ? spell(folded).map(plain).join('') : folded
  }
}
