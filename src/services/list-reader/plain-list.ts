import { WORD_LENGTHS } from '../../domain/lists/word-list'
import { MEGABYTE } from '../text-file'

/**
 * The words of a file that leaves the reader nothing to decide or report: distinct words of a to z, of one
 * length, one a line. That is several times quicker than the reader, and spares loading it.
 */
export function plainWords(bytes: Buffer, chosenLength?: number): string[] | undefined {
  // Too small a file to have more words than a list may.
  if (bytes.length > 2 * MEGABYTE) return undefined
  const text = bytes.toString('latin1').replaceAll('\r\n', '\n').trimEnd()
  const words = text.split('\n')
  const length = chosenLength ?? words[0].length
  if (length < WORD_LENGTHS.shortest || length > WORD_LENGTHS.longest) return undefined
  const otherLine = new RegExp(`^words?\\b|(?:^|\\n)(?![a-z]{${length}}(?:\\n|$))`)
  return !otherLine.test(text) && new Set(words).size === words.length ? words : undefined
}
