import { Mark } from '../clues/marks'
import type { SharedResult } from './shared-result'
import { GUESS_LIMIT, SOURCE_FACTS, SOURCES, type Source } from './sources'

/** A line of a message, with plain spaces and nothing invisible. */
export interface MessageLine {
  text: string
  /** Its number in the file. */
  line: number
  /** Set on the first line of a chat's message. Null if the chat's app wrote it. */
  sender?: string | null
}

/** A result as it was written, which may contradict itself. The sender is empty outside a chat. */
export interface Share {
  result: SharedResult
  sender: string
  line: number
}

const TITLE = `(?<![a-z꼬])(${SOURCES.map((source) => SOURCE_FACTS[source].title).join('|')})`
const NUMBER = String.raw`(\d{1,3}(?:[,. '’]\d{3}){1,2}|\d{1,9})`
const HEADER = new RegExp(String.raw`${TITLE} ?#? ?${NUMBER}(?: ?🎉\ufe0f? ?| )(\d|X)/6(?!\d)(\\?\*)?`, 'giu')
const HEADER_TAIL = /^ ?(?:kordle\.kr)? ?(?:🔥 ?\d+)?/iu

const { MATCHED, EXIST, MISMATCHED } = Mark
const MARK_OF: Record<string, Mark> = {
  ...{ '🟩': MATCHED, '🟧': MATCHED, '🟨': EXIST, '🟦': EXIST, '⬜': MISMATCHED, '⬛': MISMATCHED },
  ...{ green: MATCHED, orange: MATCHED, yellow: EXIST, blue: EXIST, white: MISMATCHED, black: MISMATCHED },
}
const SQUARE =
  /\s*(?:([🟩🟧🟨🟦⬜⬛])|:(?:large_)?(green|orange|yellow|blue|white|black)(?:_large)?_square:)[\ufe0e\ufe0f]?/guy

/** A square or two at the start of a line are chatter. */
const SHORTEST_ROW = 3
/** Room for every row of a result on one line, in shortcodes. */
const LONGEST_ROWS = 2000

function leadingMarks(text: string): string {
  const squares = [...text.slice(0, LONGEST_ROWS).matchAll(SQUARE)]
  return squares.map(([, square, colour]) => MARK_OF[square ?? colour]).join('')
}

/** A field of one line turns a share text's line ends into spaces, so a line can hold several rows. */
function rowsOf(marks: string, source: Source): string[] {
  const { width } = SOURCE_FACTS[source]
  if (marks.length % width !== 0) return [marks]
  return Array.from({ length: marks.length / width }, (_, row) => marks.slice(row * width, (row + 1) * width))
}

function resultOf([, title, number, score, star]: RegExpMatchArray): SharedResult {
  const isNamed = (source: Source): boolean =>
    SOURCE_FACTS[source].title.toLowerCase() === title.toLowerCase()
  return {
    source: SOURCES.find(isNamed) ?? SOURCES[0],
    number: Number(number.replace(/\D/g, '')),
    score: /x/i.test(score) ? null : Number(score),
    hard: star !== undefined,
    rows: [],
  }
}

/** Finds the share texts in lines that come one at a time, and keeps nothing else of them. */
export class ShareFinder {
  private sender: string | null = ''
  /** The latest result, while rows may still follow. */
  private open?: Share

  constructor(private readonly found: (share: Share) => void) {}

  read({ text, line, sender }: MessageLine): void {
    if (sender !== undefined) this.beginMessage(sender)
    if (this.open && text.trim() !== '' && !this.takeRows(text)) this.close()
    if (!text.includes('/6')) return
    for (const header of text.matchAll(HEADER)) this.beginResult(header, text, line)
  }

  /** Ends the result whose rows were being read. Call it after the last line too. */
  close(): void {
    if (this.open) this.found(this.open)
    this.open = undefined
  }

  private beginMessage(sender: string | null): void {
    this.close()
    this.sender = sender
  }

  private beginResult(header: RegExpExecArray, text: string, line: number): void {
    this.close()
    if (this.sender === null) return
    const end = header.index + header[0].length
    this.open = { result: resultOf(header), sender: this.sender, line }
    const rest = text.slice(end, end + LONGEST_ROWS).replace(HEADER_TAIL, '')
    this.takeRows(rest, SOURCE_FACTS[this.open.result.source].width)
  }

  private takeRows(text: string, fewestSquares = SHORTEST_ROW): boolean {
    const marks = leadingMarks(text)
    if (!this.open || marks.length < fewestSquares) return false
    const { rows, source } = this.open.result
    if (rows.length <= GUESS_LIMIT) rows.push(...rowsOf(marks, source))
    return true
  }
}
