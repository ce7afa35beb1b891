import type { MessageLine } from '../../domain/other-results/share-text'

/* KakaoTalk on a Mac writes `Date,User,Message`. A spreadsheet that saves it again may change separator and columns. */

export interface Columns {
  separator: string
  user: number
  message: number
}

const LONGEST_HEADER = 300

export function columnsOf(header: string): Columns | undefined {
  const separator = header.length <= LONGEST_HEADER && /[,;\t|]/.exec(header)?.[0]
  if (!separator) return undefined
  const names = header.split(separator).map((name) => name.replaceAll('"', '').trim().toLowerCase())
  const [user, message] = [names.indexOf('user'), names.indexOf('message')]
  return names.includes('date') && user >= 0 && message >= 0 ? { separator, user, message } : undefined
}

/** Where a quoted cell ends, or -1. Two quotes in a row stand for one. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/** Takes lines one at a time, so that each keeps its number and only one row is held. */
class Row {
  isQuoted = false
  sender = ''
  readonly lines: MessageLine[] = []
  private column = 0

  constructor(private readonly columns: Columns) {}

  read({ text, line }: MessageLine): void {
    for (let at = 0; ; this.column++) {
      if (!this.isQuoted && text[at] === ' ') at++
      if (!this.isQuoted && text[at] === '"') [this.isQuoted, at] = [true, at + 1]
      const close = this.isQuoted ? closingQuote(text, at) : at
      if (close < 0) return this.keep(text.slice(at), line)
      const next = text.indexOf(this.columns.separator, close)
      this.keep(text.slice(at, this.isQuoted ? close : next < 0 ? undefined : next), line)
      this.isQuoted = false
      if (next < 0) return
      at = next + 1
    }
  }

  private keep(text: string, line: number): void {
    if (this.column === this.columns.user) this.sender = text.replaceAll('""', '"')
    if (this.column === this.columns.message) this.lines.push({ text, line })
  }

  /** A row without a user is the app's own notice. */
  message(): MessageLine[] {
    if (this.lines.length > 0) this.lines[0].sender = this.sender || null
    return this.lines
  }
}

export function* csvLines(lines: Iterable<MessageLine>, columns: Columns): Generator<MessageLine> {
  let row = new Row(columns)
  for (const line of lines) {
    row.read(line)
    if (row.isQuoted) continue
    yield* row.message()
    row = new Row(columns)
  }
  yield* row.message()
}
