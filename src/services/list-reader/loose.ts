// A list that is no table: words one to a line, or several with any separator between them.
import { isCompanion, namesColumns } from './columns'
import { HEADING_LINES, sampleOf, type Entry, type Line } from './lines'
import { fits, shapeOf, type Shape } from './shape'
import { bare, isLabel, isMarker, withoutMarker, wordIn } from './word'

const CELL = /[^,;|\t]+/g
const TOKEN = /[^\s,;|]+/g
const LONGEST_TITLE = 200
/** "Week 1: apple, lemon" */
const LEAD_IN = /^[^,;|\t:]{1,40}:[ \t]/

/** How the lines below the first are written. */
interface Habit {
  shape: Shape | undefined
  /** Spaces separate words. Otherwise "ice cream" is one entry. */
  spaced: boolean
  /** How many lines there are, and how many of them hold only words of the list's shape. */
  lines: number
  clean: number
  capitalised: boolean
}

function* piecesOf(text: string, pattern: RegExp): Generator<string> {
  for (const [piece] of text.matchAll(pattern)) {
    if (!isMarker(piece.trim()) && bare(piece) !== '') yield piece
  }
}

function tokensOf(text: string): string[] {
  return [...piecesOf(withoutMarker(text), TOKEN)]
}

function cellsOf(text: string): string[] {
  return [...piecesOf(withoutMarker(text), CELL)]
}

function allFit(text: string, shape: Shape | undefined): boolean {
  return tokensOf(text).every((token) => fits(wordIn(token), shape))
}

function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(bare(text))
}

/** Words in a row, as opposed to a sentence, which has digits or one capital at its start. */
function isRun(text: string, shape: Shape | undefined): boolean {
  const tokens = tokensOf(text)
  if (tokens.length < 2 || cellsOf(text).length > 1) return false
  const words = tokens.filter(wordIn)
  if (words.length < tokens.length * 0.75) return false
  return tokens.length > 8 || allFit(text, shape) || new Set(words.map(isCapitalised)).size === 1
}

function habitOf(sample: Line[]): Habit {
  const below = sample.slice(1).map(({ text }) => text)
  const shapeIn = (texts: string[]): Shape | undefined => shapeOf(texts.flatMap(tokensOf).map(wordIn))
  const shape = shapeIn(below) ?? shapeIn([sample[0].text])
  const runs = below.filter((text) => isRun(text, shape)).length
  // The last line of a wrapped list may hold a single word.
  const wraps = runs > 0 && runs === below.length - 1 && isRun(sample[0].text, shape)
  return {
    shape,
    spaced: below.length === 0 ? cellsOf(sample[0].text).length === 1 : runs > below.length / 2 || wraps,
    lines: below.length,
    clean: below.filter((text) => allFit(text, shape)).length,
    capitalised: isCapitalised(below.at(-1) ?? ''),
  }
}

function isTitleAboveRuns(text: string, habit: Habit): boolean {
  const tokens = tokensOf(text)
  if (isLabel(tokens.at(-1) ?? '') || tokens.filter(wordIn).length < tokens.length * 0.75) return true
  if (allFit(text, habit.shape)) return false
  const fitting = tokens.filter((token) => fits(wordIn(token), habit.shape))
  const standsOut = habit.clean === habit.lines && fitting.length < tokens.length / 2
  return standsOut || (isCapitalised(text) && !habit.capitalised)
}

function isTitle({ text }: Line, habit: Habit, sample: Line[]): boolean {
  if (text.length > LONGEST_TITLE) return false
  if (text.trimEnd().endsWith(':')) return true
  const cells = cellsOf(text)
  if (tokensOf(text).length === cells.length || cells.filter(wordIn).length >= cells.length / 2) return false
  if (cells.length > 1 && LEAD_IN.test(text)) return false
  if (habit.spaced) return isTitleAboveRuns(text, habit)
  if (!allFit(text, habit.shape) || isLabel(tokensOf(text).at(-1) ?? '')) return true
  // "Green fruit" could be two of the words, unless no other line is written that way.
  const isAlone = sample.filter((line) => isRun(line.text, habit.shape)).length === 1
  return isAlone && (habit.lines > 1 || isCapitalised(text) !== habit.capitalised)
}

/** How many lines at the top are titles, with the header that may follow them. */
function countHeadings(sample: Line[], habit: Habit): number {
  const most = Math.min(HEADING_LINES, sample.length - 1)
  let count = 0
  while (count < most && isTitle(sample[count], habit, sample)) count++
  const cells = cellsOf(sample[count].text)
  // A table with a header and no rows ends up here too.
  const isEmptyTable = count === sample.length - 1 && cells.length <= 4 && cells.slice(1).some(isCompanion)
  const isHeader =
    (cells.length === 1 && isLabel(cells[0])) ||
    ((isEmptyTable || namesColumns(cells)) && !allFit(sample[count].text, habit.shape))
  return isHeader ? count + 1 : count
}

function* entriesIn({ text, line }: Line, habit: Habit): Generator<Entry> {
  const item = withoutMarker(text)
  if (!/[\s,;|:]/.test(item)) return yield { text: item, line }
  if (item.length <= LONGEST_TITLE && item.trimEnd().endsWith(':')) return yield { text, line, heading: true }
  const leadIn = /[,;|]/.test(item) || habit.spaced ? (LEAD_IN.exec(item)?.[0] ?? '') : ''
  if (leadIn) yield { text: leadIn, line, heading: true }
  for (const cell of piecesOf(item.slice(leadIn.length), CELL)) {
    const isSeveral =
      habit.spaced || cell.length > LONGEST_TITLE || (cell.trim().includes(' ') && allFit(cell, habit.shape))
    for (const piece of isSeveral ? piecesOf(cell, TOKEN) : [cell]) yield { text: piece, line }
  }
}

/** Whether everything below the titles is a word of one length, which makes any columns mere layout. */
export function isAllWords(lines: Line[]): boolean {
  const sample = sampleOf(lines)
  const habit = habitOf(sample)
  return sample.slice(countHeadings(sample, habit)).every(({ text }) => allFit(text, habit.shape))
}

export function* looseEntries(lines: Line[]): Generator<Entry> {
  const sample = sampleOf(lines)
  const habit = habitOf(sample)
  const headings = countHeadings(sample, habit)
  for (const [at, line] of lines.entries()) {
    if (at < headings) yield { ...line, heading: true }
    else yield* entriesIn(line, habit)
  }
}
