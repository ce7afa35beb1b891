// JSON, or an array in source code. Scanning for strings keeps the line numbers, and suits any programming language.
import { MOST_COLUMNS, type Row } from './rows'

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
