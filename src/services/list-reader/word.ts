import { WORD_LENGTHS } from '../../domain/lists/word-list'
import { isLetter, keyOf, spell, tidy } from '../../domain/clues/spelling'
import { asSyllables } from './syllables'

export interface Word {
  text: string
  key: string
  /** In tiles. */
  length: number
  script: string
}

/** Far beyond any word. Cutting here keeps the work on one entry constant. */
const LONGEST_ENTRY = 100

const NUMBER = String.raw`\(?\d{1,7}(?:\.\d{1,3})?(?:[.):]| -|(?=[ \t]))|\[\d{1,7}\]|\(?[a-zA-Z]\)|[a-zA-Z]\.(?=\s)`
const BULLET = String.raw`\[[ xX]?\]|[-*+>·•‣⁃–—※→\u2460-\u24ff\u25a0-\u27bf\uf0a7\uf0b7]`
const MARKERS = new RegExp(String.raw`^\s?(?:(?:${NUMBER}|${BULLET})\s?){1,3}(?=\S)`)
const LONE_MARKER = new RegExp(String.raw`^(?:\(?\d{1,7}[.)]|${BULLET}|/)$`)
const WRAPPING = /^(?:="|[\s"'`“”„‘’‚«»‹›「」『』*[])+|[\s"'`“”‘’«»‹›「」『』*\].]+$/g

const LABELS = new Set(['word', 'words', '단어'])

const SCRIPTS = Object.entries({
  latin: /^\p{sc=Latin}+$/u,
  hangul: /^\p{sc=Hangul}+$/u,
  cyrillic: /^\p{sc=Cyrillic}+$/u,
  greek: /^\p{sc=Greek}+$/u,
  other: /^[^\p{sc=Latin}\p{sc=Hangul}]+$/u,
})

/** Without the number or bullet of a list item. */
export function withoutMarker(text: string): string {
  return text.replace(MARKERS, '')
}

export function isMarker(text: string): boolean {
  return LONE_MARKER.test(text)
}

/** Without a marker, quotes or spaces around it. */
export function bare(text: string): string {
  return withoutMarker(text.slice(0, LONGEST_ENTRY).replace(WRAPPING, '')).replace(WRAPPING, '')
}

/** Whether this says "word", as the header of a list does. */
export function isLabel(text: string): boolean {
  return LABELS.has(tidy(bare(text)))
}

/** The word in an entry, of any length. Undefined if it holds anything but letters. */
export function wordIn(entry: string): Word | undefined {
  if (/^[a-z]{1,20}$/.test(entry)) return { text: entry, key: entry, length: entry.length, script: 'latin' }
  const typed = tidy(bare(entry))
  const tiles = spell(typed)
  if (tiles.length === 0 || !tiles.every(isLetter)) return undefined
  const script = SCRIPTS.find(([, pattern]) => pattern.test(typed))?.[0] ?? 'mixed'
  const text = script === 'hangul' && tiles.length <= WORD_LENGTHS.longest ? asSyllables(typed) : typed
  if (text === undefined) return undefined
  return { text, key: keyOf(text), length: tiles.length, script }
}

export function isPlayable(word: Word | undefined): word is Word {
  if (!word || word.script === 'mixed') return false
  return word.length >= WORD_LENGTHS.shortest && word.length <= WORD_LENGTHS.longest
}
