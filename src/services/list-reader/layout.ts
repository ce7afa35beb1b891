// How a text is laid out: as a table, as a glossary, or loosely, with any separator between its words.
import { MOST_ENTRIES, type ListChoices } from '../../domain/lists/list-reading'
import { isWide, rowsOf, SEPARATORS, type Line, type Row } from './rows'
import {
  areUnlike,
  columnsOf,
  HEADING_LINES,
  headerRowOf,
  isLabel,
  SAMPLE,
  selected,
  type Table,
} from './table'
import { bare, hasShape, isNumber, LONE_MARKER, shapeOf, withoutMarker, wordIn } from './word'

const BETWEEN_CELLS = /[,;|\t、،，]+/
const BETWEEN_WORDS = /[\s,;|、،，]+/
/** The title in "Week 1: apple, lemon", or in "Fruit:" alone. */
const LEAD_IN = /^[^,;|\t:]{1,100}:(?:\s|$)/

/** A word and its comment, which may hold commas and so look like a row of a table. */
const COMMENTED_WORD = /^\S+ #(?! ?\d)/

/** Only outside a table does a # begin a comment, and never within quotes or a meaning. "Lesson #1," is a cell. */
function withoutComment({ text, line }: Line): Line {
  const at = text.search(/(?<![,;|])#(?![,;|\t]|\d+[,;|\t])/)
  if (at < 0) return { text, line }
  const before = text.slice(0, at)
  const isQuoted =
    before.trim() !== '' && [before, text.slice(at)].some((part) => part.split('"').length % 2 === 0)
  return { text: isQuoted || before.includes(' = ') ? text : before, line }
}

function piecesOf(text: string, between: RegExp): string[] {
  const pieces = withoutMarker(text).split(between, 2 * MOST_ENTRIES)
  return pieces.map((piece) => piece.trim()).filter((piece) => !LONE_MARKER.test(piece) && bare(piece) !== '')
}

function isPhrase(text: string): boolean {
  return piecesOf(text, BETWEEN_CELLS).every((cell) => cell.includes(' '))
}

/** Judges the first lines, to read all of them. */
function looseLayout(sample: Line[]): {
  titles: number
  isAllWords: boolean
  read(line: Line): Row[]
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

  function read({ text, line }: Line): Row[] {
    const [item, meaning] = withoutMarker(text).split(/ = (.*)/)
    if (!/[\s,;|:、،，]/.test(item)) return [{ line, cells: [item], meaning }]
    if (line <= sample[titles - 1]?.line) return [{ line, cells: [item] }]
    const rest = spaced || /[,;|]|: ?$/.test(item) ? item.replace(LEAD_IN, '') : item
    const title = rest === item ? [] : [{ line, cells: [item.split(':')[0]], isHeading: true }]
    return [...title, { line, cells: piecesOf(rest, BETWEEN_CELLS).flatMap(split) }]
  }
  return { titles, isAllWords: texts.slice(titles).every(allFit), read }
}

/** Stops once there are certainly too many cells. */
function looseRows(lines: Line[], read: (line: Line) => Row[]): Row[] {
  let count = 0
  return lines.flatMap((line) => {
    const uncommented = withoutComment(line)
    const rows = count > 2 * MOST_ENTRIES || !uncommented.text.trim() ? [] : read(uncommented)
    count += rows.at(-1)?.cells.length ?? 0
    return rows
  })
}

/** Three marks for a row of several cells that begins with a word, and two for any other. */
function merit(rows: Row[]): number {
  const firsts = rows.filter(isWide).map(({ cells }) => cells.find((cell) => cell && !isNumber(cell)))
  return 2 * firsts.length + firsts.filter((cell) => wordIn(cell)).length
}

export function tableOf(lines: Line[], choices: ListChoices, isCards: boolean): Table {
  const sample = lines
    .slice(0, SAMPLE)
    .map(({ text, line }) => ({ line, text: text.replace(/^(.{1000}\p{L}{0,9}).+/su, '$1') }))
  const loose = looseLayout(sample.map(withoutComment).filter(({ text }) => text.trim()))
  const tables = SEPARATORS.map((separator) => ({ separator, rows: rowsOf(sample, separator) }))
  const { separator, rows } = tables.reduce((best, other) =>
    merit(other.rows) > merit(best.rows) ? other : best,
  )
  const [wide, isGloss] = [rows.filter(isWide), separator === 'gloss']
  // "Words: week one" above a plain list is no header of a glossary.
  const header = isGloss && wide.length < 2 ? 0 : headerRowOf(rows, loose.isAllWords)
  const isGrid =
    wide.length >= Math.max(2, rows.length / 2) &&
    !wide.every(({ cells }) => LEAD_IN.test(cells[0]) || COMMENTED_WORD.test(cells[0]))
  const isGlossary = isGloss && merit(rows) >= 2.5 * wide.length
  const isTable =
    isGrid && (isGloss ? isGlossary : isCards || (!loose.isAllWords && areUnlike(columnsOf(wide, 0))))
  const isAsked = Boolean(choices.columns?.length ?? choices.columnName)
  if (!header && !isTable && !(isAsked && isGrid))
    return selected(
      looseRows(lines, loose.read),
      loose.titles,
      isAsked ? choices : { ...choices, columns: [] },
    )
  const titles = rows.findIndex((row) => isWide(row) || wordIn(row.cells[0]))
  const first = isGloss && !header && !isAsked ? { columns: [0] } : {}
  return selected(rowsOf(lines, separator), header || titles, { ...choices, ...first })
}
