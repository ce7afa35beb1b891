// Scanned rather than parsed: that keeps the line numbers, and forgives a trailing comma or a comment.
import { wordColumn } from './columns'
import type { Entry } from './lines'

const OPENING = /^\s*(?:(?:\/\/|#).*\n\s*){0,10}(?:\[\s*(?:["{[\]]|\/\/|null|\d+\s*,)|\{\s*(?:["}]|\/\/))/
const TOKEN = /"|[[\]{}:\n]|\/\/.*|#.*|[^\s"[\]{}:,]+/g
const SAMPLE = 200
const MOST_KEYS = 100

/** A value, with the name of the field that holds it. */
interface Field extends Entry {
  name: string
}

export function isJson(text: string): boolean {
  return OPENING.test(text.slice(0, 2000))
}

function closingQuote(text: string, from: number): number {
  let at = from
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1
  return at
}

function unescaped(raw: string): string {
  return raw.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, hex: string | undefined, other: string) => {
    if (hex) return String.fromCharCode(parseInt(hex, 16))
    return 'bfnrt'.includes(other) ? ' ' : other
  })
}

/** Every value in the text. The keys of a dictionary, { "apple": "a fruit" }, are values with no name. */
export function* fieldsOf(text: string): Generator<Field> {
  const tokens = new RegExp(TOKEN)
  const colon = /[ \t]*:[ \t]*([[{]?)/y
  let [line, depth, name] = [1, 0, '']
  for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
    const [token] = found
    if (token === '\n') line++
    else if (token === '[' || token === '{') depth++
    else if (token === ']' || token === '}') depth--
    else if (token === '"') {
      const end = closingQuote(text, tokens.lastIndex)
      const value = unescaped(text.slice(tokens.lastIndex, end))
      tokens.lastIndex = colon.lastIndex = text[end] === '"' ? end + 1 : end
      const key = colon.exec(text)
      if (!key) yield { text: value, line, name }
      else if (depth === 1 && !key[1]) yield { text: value, line, name: '' }
      if (key) name = value
    } else if (!/^(?::|\/\/|#)/.test(token)) yield { text: `<${token}>`, line, name }
  }
}

/** The values of the one field that holds the words. */
export function jsonEntries(fields: Field[]): Entry[] {
  const samples = new Map<string, string[]>()
  for (const { name, text } of fields) {
    if (!samples.has(name) && samples.size < MOST_KEYS) samples.set(name, [])
    const cells = samples.get(name)
    if (cells && cells.length < SAMPLE) cells.push(text)
  }
  const columns = [...samples].map(([name, cells]) => ({ name, cells }))
  const name = columns[wordColumn(columns)]?.name ?? ''
  return fields.filter((field) => field.name === name && field.text.trim() !== '')
}
