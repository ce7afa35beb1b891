// One entry of a list: the word in it, and what most words are like.
import { assemble } from 'es-hangul'
import { isLetter, keyOf, spell } from '../../domain/clues/spelling'
import { inOneForm, written } from '../../domain/lists/folding'
import { scriptOf } from '../../domain/lists/languages'
import { WORD_LENGTHS } from '../../domain/lists/word-list'

export interface Word {
  text: string
  key: string
  /** In tiles. */
  length: number
  /** Undefined for a mixture. */
  script: string | undefined
}

/** What most of some words are like. */
export type Shape = Pick<Word, 'script' | 'length'> & { lengths: { length: number; count: number }[] }

/** Far beyond any word. Cutting here keeps the work on one entry constant. */
const LONGEST_ENTRY = 100

const NUMBER = String.raw`\(?\d{1,7}(?:\.\d{1,3})?(?:[.):]| -|(?=[ \t]))|\[\d{1,7}\]|\(?[a-zA-Z]\)|[a-zA-Z]\.(?=\s)`
const BULLET = String.raw`\[[ xX]?\]|[-*+>·•‣⁃–—※→\u2460-\u24ff\u25a0-\u27bf\uf0a7\uf0b7]`
const MARKERS = new RegExp(String.raw`^\s?(?:(?:${NUMBER}|${BULLET})\s?){1,3}(?=\S)`)
export const LONE_MARKER = new RegExp(String.raw`^(?:\(?\d{1,7}[.)]|${BULLET}|/)$`)
const WRAPPING = /^(?:="|[\s"'`“”„‘’‚«»‹›「」『』*[])+|[\s"'`“”‘’«»‹›「」『』*\].。]+$/g

/** Without the number or bullet of a list item. */
export function withoutMarker(text: string): string {
  return text.replace(MARKERS, '')
}

/** Without a marker, quotes or spaces around it. */
export function bare(text = ''): string {
  return withoutMarker(text.slice(0, LONGEST_ENTRY).replace(WRAPPING, '')).replace(WRAPPING, '')
}

export function isNumber(cell: string): boolean {
  return /\d/.test(cell) && !/\p{L}/u.test(cell)
}

const SYLLABLES = /^[가-힣]+$/

const JOINED: Record<string, string> = {
  ㅏㅣ: 'ㅐ',
  ㅑㅣ: 'ㅒ',
  ㅓㅣ: 'ㅔ',
  ㅕㅣ: 'ㅖ',
  ㄱㄱ: 'ㄲ',
  ㄷㄷ: 'ㄸ',
  ㅂㅂ: 'ㅃ',
  ㅅㅅ: 'ㅆ',
  ㅈㅈ: 'ㅉ',
}

/** Between two vowels, ㄱㄱ and ㅅㅅ end one syllable and begin the next, as in 학교. */
const PAIR =
  /[ㅏㅑㅓㅕ]ㅣ|(ㄷㄷ|ㅂㅂ|ㅈㅈ)(?=[ㅏ-ㅣ])|(?<![ㅏ-ㅣ])(ㄱㄱ|ㅅㅅ)(?=[ㅏ-ㅣ])|(ㄱㄱ|ㅅㅅ)(?![ㅏ-ㅣ])/g

function assembled(key: string): string {
  try {
    return assemble([...key.replace(PAIR, (pair) => JOINED[pair])])
  } catch {
    return key
  }
}

/** A Korean word as syllables, however it was typed. Undefined if its jamo make none. */
function asSyllables(word: string): string | undefined {
  if (SYLLABLES.test(word)) return word
  const key = keyOf(word)
  const syllables = assembled(key)
  return SYLLABLES.test(syllables) && keyOf(syllables) === key ? syllables : undefined
}

/** The word in an entry, of any length. Undefined if it holds anything but letters. */
export function wordIn(entry = '', language?: string): Word | undefined {
  if (/^[a-z]{1,20}$/.test(entry)) return { text: entry, key: entry, length: entry.length, script: 'Latin' }
  const typed = written(bare(entry), language)
  const tiles = spell(typed)
  if (tiles.length === 0 || !tiles.every(isLetter)) return undefined
  const script = scriptOf(typed)
  const text = script === 'Hangul' && tiles.length <= WORD_LENGTHS.longest ? asSyllables(typed) : typed
  return text ? { text, key: keyOf(inOneForm(text)), length: tiles.length, script } : undefined
}

export function isPlayable(word: Word | undefined): word is Word {
  return (
    word?.script !== undefined && word.length >= WORD_LENGTHS.shortest && word.length <= WORD_LENGTHS.longest
  )
}

/** The playable ones among these, each once. */
export function distinctWords(words: (Word | undefined)[]): Word[] {
  return [...new Map(words.filter(isPlayable).map((word) => [word.key, word])).values()]
}

function commonestFirst<Value>(values: Value[]): [Value, number][] {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort(([, a], [, b]) => b - a)
}

/** Of two scripts as common, the first wins. Of two lengths, the one nearer to the bundled list's. */
export function shapeOf(candidates: (Word | undefined)[]): Shape | undefined {
  const words = distinctWords(candidates)
  if (words.length === 0) return undefined
  const [[script]] = commonestFirst(words.map((word) => word.script))
  const counts = commonestFirst(words.filter((word) => word.script === script).map((word) => word.length))
  const lengths = counts.map(([length, count]) => ({ length, count })).sort((a, b) => a.length - b.length)
  const distance = (length: number): number => Math.abs(length - (script === 'Hangul' ? 6 : 5))
  const [{ length }] = lengths.toSorted(
    (a, b) => b.count - a.count || distance(a.length) - distance(b.length),
  )
  return { script, length, lengths }
}

export function hasShape(word: Word | undefined, shape: Shape | undefined): boolean {
  return word !== undefined && word.script === shape?.script && word.length === shape?.length
}
