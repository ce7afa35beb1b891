// A list that is no table: words one to a line, or several with any separator between them.
import { HEADING_LINES, isLabel } from './header'
import type { Line } from './lines'
import { MOST_ENTRIES, type Row } from './rows'
import { bare, hasShape, LONE_MARKER, shapeOf, withoutMarker, wordIn } from './word'

const BETWEEN_CELLS = /[,;|\t]+/
const BETWEEN_WORDS = /[\s,;|]+/
/** The title in "Week 1: apple, lemon", or in "Fruit:" alone. */
export const LEAD_IN = /^[^,;|\t:]{1,100}:(?:\s|$)/

function piecesOf(text: string, between: RegExp): string[] {
  const pieces = withoutMarker(text).split(between, 2 * MOST_ENTRIES)
  return pieces.map((piece) => piece.trim()).filter((piece) => !LONE_MARKER.test(piece) && bare(piece) !== '')
}

function isPhrase(text: string): boolean {
  return piecesOf(text, BETWEEN_CELLS).every((cell) => cell.includes(' '))
}

/** Judges the first lines, to read all of them. */
export function looseLayout(sample: Line[]): {
  titles: number
  isAllWords: boolean
  rowsOf(line: Line): Row[]
} {
  const texts = sample.map(({ text }) => withoutMarker(text).split(' = ')[0].replace(LEAD_IN, ''))
  const shape = shapeOf(
    piecesOf(texts.slice(texts.length > 1 ? 1 : 0).join(), BETWEEN_WORDS).map((piece) => wordIn(piece)),
  )
  const allFit = (text: string): boolean =>
    piecesOf(text, BETWEEN_WORDS).every((one) => hasShape(wordIn(one), shape))
  const isSentence = (text: string): boolean =>
    isLabel(text.split(' ').at(-1)) || (!allFit(text) && /\d(?![\d.)])|^\p{Lu}.* \p{Ll}/u.test(text))
  // Where most lines are runs of words, spaces separate them. Elsewhere "ice cream" is one entry.
  const runs = texts.slice(0, -1).filter((text) => text && isPhrase(text) && !isSentence(text)).length
  const isSpaced = (from: number): boolean =>
    texts.length === from + 1 ? isPhrase(texts[from] ?? '') : runs > (texts.length - from - 1) * 0.67
  const isTitle = (text: string, at: number): boolean =>
    isPhrase(text) &&
    (!text || isSentence(text) || (!isSpaced(at) && (!allFit(text) || !isPhrase(texts[texts.length - 1]))))
  const top = texts
    .slice(0, HEADING_LINES)
    .findIndex((text, at, all) => at === all.length - 1 || !isTitle(text, at))
  const titles = top + Number(isLabel(piecesOf(texts[top] ?? '', BETWEEN_CELLS).join()))
  const spaced = isSpaced(titles)
  const split = (cell: string): string[] =>
    cell.includes(' ') && (spaced || cell.length > 200 || allFit(cell))
      ? piecesOf(cell, BETWEEN_WORDS)
      : [cell]

  function rowsOf({ text, line }: Line): Row[] {
    const [item, meaning] = withoutMarker(text).split(/ = (.*)/)
    if (!/[\s,;|:]/.test(item)) return [{ line, cells: [item], meaning }]
    if (line <= sample[titles - 1]?.line) return [{ line, cells: [item] }]
    const rest = spaced || /[,;|]|: ?$/.test(item) ? item.replace(LEAD_IN, '') : item
    const title = rest === item ? [] : [{ line, cells: [item.split(':')[0]], isHeading: true }]
    return [...title, { line, cells: piecesOf(rest, BETWEEN_CELLS).flatMap(split) }]
  }
  return { titles, isAllWords: texts.slice(titles).every(allFit), rowsOf }
}
