import type { MessageLine } from '../../domain/other-results/share-text'
import { plainText } from '../list-reader/lines'

/** Hears how much of the work is done, from 0 to 1. */
export type OnProgress = (done: number) => void

/** Text is tidied a piece at a time, so that a large chat is never copied whole. */
export const PIECE_LENGTH = 2 ** 18

export const LONGEST_NAME = 300

/** macOS may store a Korean syllable as its jamo. */
export function tidy(text: string): string {
  return plainText(text).replace(/[\u1100-\u11ff]+/g, (jamo) => jamo.normalize('NFC'))
}

/** A name as it is compared and shown. It can't steer a terminal. */
export function plainName(name: string): string {
  return plainText(name.slice(0, LONGEST_NAME))
    .replace(/[\p{Cc}\u2066-\u2069]/gu, '')
    .normalize('NFC')
    .trim()
}

/** The lines that aren't empty, each with its number. */
export function* textLines(text: string, onProgress?: OnProgress): Generator<MessageLine> {
  const lineEnd = /\n|\r(?!\r?\n)/g
  for (let start = 0, line = 1; start < text.length;) {
    lineEnd.lastIndex = start + PIECE_LENGTH
    const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length
    const lines = tidy(text.slice(start, end)).split('\n')
    if (end < text.length) lines.pop()
    for (const [index, content] of lines.entries()) if (content) yield { text: content, line: line + index }
    line += lines.length
    start = end
    onProgress?.(end / text.length)
  }
}
