// Text as lines, and as rows of cells: those of a table, a glossary, or JSON and source code.
import { decodeHTMLStrict } from 'entities/decode'
import Papa from 'papaparse'
import { MOST_COLUMNS } from '../../domain/lists/list-reading'
import { withoutMarker } from './word'

export interface Line {
  text: string
  line: number
}

export interface Row {
  cells: string[]
  line: number
  /** A title in the middle of the file. */
  isHeading?: boolean
  /** From "apple = a fruit", among lines that have none. */
  meaning?: string
}

/** An empty row of a spreadsheet, a ruled line, or Excel's note of the separator. */
const FILLER = /^(?:[\s,;|]*|[-=_*:| ]{3,200}|"?sep=.?"?)$/i
/** A whole line of comment. A # that opens one cell of several is text, as in "#,Word" and "#animals,perro". */
const COMMENT_LINE = /^ ?(?:\/\/|#(?:[ #]|\w+(?: \w+)?:|[^,;|\t]*$))/
const BREAKING_TAG = /<\/?(?:br|div|p|li)\b[^<>\n]*>/gi
/** A tag, or a flash card's sound. */
const MARKUP = /<\/?[a-z][a-z\d]*(?: [^<>\n]*)?\/?>|\[sound:[^[\]\n]*\]/gi

export function withoutMarkup(text: string): string {
  return decodeHTMLStrict(text.replace(BREAKING_TAG, ' ').replace(MARKUP, ''))
}

/** One kind of line end, one kind of space, and nothing invisible. */
export function plainText(text: string): string {
  // Where the ordinary separators are in use, the commas of other scripts are part of a meaning.
  const comma = /[,;\t]/.test(text.slice(0, 2000)) ? '$&' : ','
  return text
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\u001a', '')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\uff01-\uff0b\uff0d-\uff5e\ufb00-\ufb06]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[、،，]/g, comma)
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .replace(/ {2,}/g, ' ')
}

/** A spelling dictionary opens with its number of words, or has flags after many of them: apple/MS. */
function isDictionary(text: string): boolean {
  const top = text.slice(0, 2000)
  return (
    /^\d+\n[^]*\//.test(top) || top.split(/^[^\s/]+\/[A-Z\d]\S*$/m).length - 1 > top.split('\n').length / 10
  )
}

/** The lines that hold something, each with its number in the file. Undefined if there are too many. */
export function linesOf(whole: string, limit = Infinity): Line[] | undefined {
  const text = isDictionary(whole) ? whole.replace(/[/\t].*/g, '') : whole
  const lines: Line[] = []
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length + 1
    const content = text.slice(start, end - 1)
    const isEmpty = FILLER.test(content) || COMMENT_LINE.test(content)
    if (!isEmpty && lines.push({ text: content, line }) > limit) return undefined
    start = end
  }
  return lines
}

/** What may stand between the columns of a table. */
export const SEPARATORS = ['\t', ';', ',', '|', 'gloss']

/** "apple - a fruit", "apple: a fruit", "apple (noun)", "apple 사과", "사과 apple" and "apple 120". */
const GLOSS =
  / ?[:=] ?| [-–—→] | ?(?=\()|(?<=[a-z]) (?=[가-힣ᄀ-ᄒ])|(?<=[가-힣ᅡ-ᇂ]) (?=[a-z])|(?<=[\p{L}\p{M}]) (?=\d+ ?$)/iu

export function isWide({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1
}

function glossRow({ text, line }: Line): Row {
  const item = withoutMarker(text)
  const found = GLOSS.exec(item)
  return {
    line,
    cells: found ? [item.slice(0, found.index), item.slice(found.index + found[0].length)] : [item],
  }
}

/** Undefined if a quote is left open. */
function parsed(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' })
  return errors.length > 0 ? undefined : data
}

/** A quote that is never closed is an ordinary character, so it can't swallow the rows below. */
function delimitedRows(lines: Line[], separator: string): Row[] {
  const texts = lines.map(({ text }) =>
    text.replaceAll(`${separator} "`, `${separator}"`).replace(/^ | $/g, ''),
  )
  const lineByLine = (text: string): string[] => parsed(text, separator)?.[0] ?? text.split(separator)
  let next = 0
  return (parsed(texts.join('\n'), separator) ?? texts.map(lineByLine)).map((cells) => {
    const { line } = lines[next]
    next += cells.join('').split('\n').length
    return { line, cells: cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim()) }
  })
}

export function rowsOf(lines: Line[], separator: string): Row[] {
  if (separator === 'gloss') return lines.map(glossRow)
  return delimitedRows(lines, separator).filter(({ cells }) => cells.some(Boolean))
}

/* JSON, or an array in source code. Scanning for strings keeps the line numbers, and suits any programming language. */

const OPENING =
  /^\s*(?:(?:\/\/|#).*\n\s*){0,10}(?:[^\n"',]{1,100}= ?(?:new )?[\w.<>[\]]{0,30}? ?|export default )?[[{(](?:\s|[[{]|\/\/.*\n)*(?:["'`]|\w+: ?["'\d]|null|\d+\s*,)/
/** A string or a bare value, with the colon that makes it a key; or else what ends a record, a line or code. */
const TOKEN = /(?:(["'`])((?:\\.|(?!\1)[^\\\n]){0,2000})\1?|([\w.-]+))( ?: ?[[{]?)?|[{\n]|\/\/.*|#.*/g

export function hasLiterals(text: string): boolean {
  return OPENING.test(text.slice(0, 2000))
}

function unescaped(raw: string): string {
  const letters = raw.replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  return letters.replace(/\\[bfnrt]/g, ' ').replace(/\\(.)/g, '$1')
}

/** A column for each field, under a header on no line of the file. Undefined if there are too many rows. */
export function literalRows(source: string, limit: number): Row[] | undefined {
  const rows: Row[] = [{ line: 0, cells: [] }]
  const [names, isDictionary] = [rows[0].cells, !/^[^"'{]*\[|:\s*[[{]/.test(source.slice(0, 2000))]
  let [line, name, isOpen] = [1, '', false]
  const add = (field: string, text: string): void => {
    const at =
      names.includes(field) || names.length === MOST_COLUMNS ? names.indexOf(field) : names.push(field) - 1
    if (!isOpen || rows[rows.length - 1].cells[at] !== undefined) isOpen = rows.push({ line, cells: [] }) > 0
    rows[rows.length - 1].cells[at] = text.trim()
  }
  for (const [token, quote, quoted, plain = '', colon] of source.matchAll(TOKEN)) {
    const text = quote ? unescaped(quoted) : plain
    if (token === '\n') line++
    if (token === '{' || colon?.endsWith('[')) isOpen = false
    if (colon && isDictionary) add('', text)
    if (colon) name = isDictionary ? 'meaning' : text
    else if (quote || /^(?:null|-?\d)/.test(plain)) add(name, quote ? text : text.replace('null', '?'))
    if (rows.length > limit) return undefined
  }
  return rows
}
