/** A piece of the file that should be one word. */
export interface Entry {
  text: string
  line: number
  heading?: boolean
}

export interface Line {
  text: string
  line: number
}

/** Enough of a file to tell its layout by. */
const SAMPLE = { lines: 200, characters: 1000 }

/** The lines that a title and a header may take up. */
export const HEADING_LINES = 10

/** An empty row of a spreadsheet, a ruled line, or Excel's note of the separator. */
const FILLER = /^(?:[\s,;|]*|[-=_*:| ]{3,200}|"?sep=.?"?)$/i
/** A # before a separator is the header of a column of numbers. */
const COMMENT = /(?<![,;|])#(?![,;|\t])|^ ?\/\//

/** One kind of line end, one kind of space, and nothing invisible. */
export function plainText(text: string): string {
  return text
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\uff01-\uff5e\ufb00-\ufb06]/g, (wide) => wide.normalize('NFKC'))
    .replace(/、/g, ',')
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .replace(/ {2,}/g, ' ')
}

function hasOpenQuote(text: string): boolean {
  return text.split('"').length % 2 === 0
}

function withoutComment(text: string): string {
  const at = text.search(COMMENT)
  if (at < 0) return text
  const before = text.slice(0, at)
  const isQuoted = before.trim() !== '' && [before, text.slice(at)].some(hasOpenQuote)
  return isQuoted ? text : before
}

/** The lines that hold something, each with its number in the file. */
export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start)
    const end = found < 0 ? text.length : found
    const content = end > start ? withoutComment(text.slice(start, end)) : ''
    if (content && !FILLER.test(content)) yield { text: content, line }
    start = end + 1
  }
}

export function sampleOf(lines: Line[]): Line[] {
  return lines.slice(0, SAMPLE.lines).map(({ text, line }) => ({
    text:
      text.length > SAMPLE.characters ? text.slice(0, SAMPLE.characters).replace(/\p{L}{1,20}$/u, '') : text,
    line,
  }))
}
