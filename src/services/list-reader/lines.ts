import { decodeHTMLStrict } from 'entities/decode'

export interface Line {
  text: string
  line: number
}

/** An empty row of a spreadsheet, a ruled line, or Excel's note of the separator. */
const FILLER = /^(?:[\s,;|]*|[-=_*:| ]{3,200}|"?sep=.?"?)$/i
/** A # before a separator is the header of a column of numbers. */
const COMMENT = /(?<![,;|])#(?![,;|\t])|^ ?\/\//
const BREAKING_TAG = /<\/?(?:br|div|p|li)\b[^<>\n]*>/gi
/** A tag, or a flash card's sound. */
const MARKUP = /<\/?[a-z][a-z\d]*(?: [^<>\n]*)?\/?>|\[sound:[^[\]\n]*\]/gi

export function withoutMarkup(text: string): string {
  return decodeHTMLStrict(text.replace(BREAKING_TAG, ' ').replace(MARKUP, ''))
}

/** One kind of line end, one kind of space, and nothing invisible. */
export function plainText(text: string): string {
  return text
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\u001a', '')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\uff01-\uff5e\ufb00-\ufb06]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[、،]/g, ',')
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .replace(/ {2,}/g, ' ')
}

function withoutComment(text: string): string {
  const at = text.search(COMMENT)
  if (at < 0) return text
  const before = text.slice(0, at)
  const isQuoted =
    before.trim() !== '' && [before, text.slice(at)].some((part) => part.split('"').length % 2 === 0)
  return isQuoted || before.includes(' = ') ? text : before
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
    const content = withoutComment(text.slice(start, end - 1))
    if (!FILLER.test(content) && lines.push({ text: content, line }) > limit) return undefined
    start = end
  }
  return lines
}
