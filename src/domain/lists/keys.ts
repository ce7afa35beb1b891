import { isJamo, isLetter, JAMO_ROWS, spell } from '../clues/spelling'

const LATIN_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']
const KEYS_A_ROW = 12
const BLOCK = 32

function inRows(letters: string[]): string[][] {
  const length = Math.ceil(letters.length / KEYS_A_ROW)
  const edge = (row: number): number => Math.ceil((row * letters.length) / length)
  return Array.from({ length }, (_, row) => letters.slice(edge(row), edge(row + 1)))
}

/** Rows of keys that can type all of `words`. Letters that no familiar layout has get rows above it. */
export function keysFor(words: readonly string[]): string[][] {
  const letters = new Set<string>()
  for (const word of words) for (const letter of spell(word)) letters.add(letter)
  const layouts = [LATIN_ROWS, JAMO_ROWS].map((rows) => rows.map((row) => [...row]))
  const familiar = layouts.filter((rows) => rows.flat().some((key) => letters.has(key))).flat()
  for (const key of familiar.flat()) letters.delete(key)
  return [...inRows([...letters].sort()), ...familiar]
}

function neighboursOf(letter: string): string[] {
  if (isJamo(letter) || /[a-z]/.test(letter)) return [letter]
  const first = Math.floor((letter.codePointAt(0) ?? 0) / BLOCK) * BLOCK
  return Array.from({ length: BLOCK }, (_, offset) => String.fromCodePoint(first + offset)).filter(isLetter)
}

/** For a play whose list isn't here. An unusual letter hides among its neighbours in Unicode. */
export function keysAround(secret: string): string[][] {
  return keysFor(spell(secret).flatMap(neighboursOf))
}
