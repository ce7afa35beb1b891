import Papa from 'papaparse'
import { frameOf, hasStampedFrame } from '../../domain/other-results/message-frames'
import type { MessageLine } from '../../domain/other-results/share-finder'

/** Takes a chat's lines one at a time, and hears how much of it is done, from 0 to 1. */
export interface LineReader {
  read(line: MessageLine): void
  onProgress?: (done: number) => void
}

/** KakaoTalk on a Mac writes `Date,User,Message`. A spreadsheet that saves it again may change all but the names. */
interface CsvLayout {
  /** Where its header begins. */
  start: number
  delimiter: string
  newline: '\n' | '\r'
  user: number
  message: number
}

/** Text is taken a piece at a time, so that a large chat is never copied whole. */
export const PIECE_LENGTH = 2 ** 18

/** What kind of chat a text is shows within this much. */
const OPENING = { length: 2 ** 16, lines: 500, linesAboveHeader: 20 }
const LINE_END = /\n|\r(?!\r?\n)/g

/** One kind of line end, one kind of space, and nothing invisible. macOS may store a syllable as its jamo. */
function plainLines(text: string): string[] {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\uff01-\uff5e\u1100-\u11ff\u00a0\u2000-\u200a\u202f\u205f\u3000]+/g, (odd) =>
      odd.normalize('NFKC'),
    )
    .replace(/[、،]/g, ',')
    .replace(/ {2,}/g, ' ')
    .split(/\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/)
}

/** The lines of a message whose sender is known, if a share text may be among them. 풀 may come as its jamo. */
export function messageLines(text: string, sender: string | null, line: number): MessageLine[] {
  if (!/[/／][6６]|Full\sCount|풀카운트|\u1111\u116e\u11af/.test(text)) return []
  const lines = plainLines(text)
  return lines.map((text, index) => ({ text, line: line + index, sender: index === 0 ? sender : undefined }))
}

function openingLines(text: string): string[] {
  return plainLines(text.slice(0, OPENING.length)).filter(Boolean).slice(0, OPENING.lines)
}

function layoutFrom({ 1: header, 2: end, index: start }: RegExpExecArray): CsvLayout | undefined {
  const { data, meta } = Papa.parse<string[]>(header)
  const names = (data[0] ?? []).map((name) => name.replaceAll('"', '').trim().toLowerCase())
  const [date, user, message] = ['date', 'user', 'message'].map((name) => names.indexOf(name))
  if (Math.min(date, user, message) < 0) return undefined
  return { start, delimiter: meta.delimiter, newline: end.includes('\n') ? '\n' : '\r', user, message }
}

function csvLayoutOf(text: string): CsvLayout | undefined {
  const lines = [...text.slice(0, OPENING.length).matchAll(/([^\r\n]+)([\r\n]*)/g)]
  const layout = lines.slice(0, OPENING.linesAboveHeader).map(layoutFrom).find(Boolean)
  return layout && !hasStampedFrame(openingLines(text.slice(0, layout.start))) ? layout : undefined
}

function lineEndsIn(text: string): number {
  return text.match(LINE_END)?.length ?? 0
}

/** A row without a user is the app's own notice. One without the cells is the rest of a message that lost its quotes. */
function rowLines(cells: string[], { user, message }: CsvLayout, line: number): MessageLine[] {
  if (cells.length <= Math.max(user, message)) return plainLines(cells.join()).map((text) => ({ text, line }))
  const sender = cells[user].trim().replace(/^"([^"]*)"$/, '$1') || null
  return [{ text: '', line, sender }, ...messageLines(cells[message], sender, line)]
}

function readCsv(text: string, layout: CsvLayout, reader: LineReader): void {
  const { start, delimiter, newline } = layout
  const table = text.slice(start)
  let [at, line, reported] = [0, 1 + lineEndsIn(text.slice(0, start)), 0]
  Papa.parse<string[]>(table, {
    ...{ delimiter, newline, fastMode: false },
    step({ data, meta: { cursor } }) {
      for (const found of rowLines(data, layout, line)) reader.read(found)
      line += lineEndsIn(table.slice(at, cursor))
      at = cursor
      if (at > reported + PIECE_LENGTH) reader.onProgress?.((reported = at) / table.length)
    },
  })
}

function withoutFrame(frame: RegExp | undefined, text: string, line: number): MessageLine {
  const found = frame?.exec(text)
  return found ? { text: text.slice(found[0].length), line, sender: found[1] ?? null } : { text, line }
}

function readFramed(text: string, reader: LineReader): void {
  const frame = frameOf(openingLines(text))
  const lineEnd = new RegExp(LINE_END)
  for (let start = 0, line = 1; start < text.length;) {
    lineEnd.lastIndex = start + PIECE_LENGTH
    const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length
    const lines = plainLines(text.slice(start, end))
    if (end < text.length) lines.pop()
    for (const [index, text] of lines.entries())
      if (text) reader.read(withoutFrame(frame, text, line + index))
    line += lines.length
    start = end
    reader.onProgress?.(end / text.length)
  }
}

/** Whether a text opens with a line that only a chat has. */
export function isTextChat(text: string): boolean {
  return hasStampedFrame(openingLines(text)) || csvLayoutOf(text) !== undefined
}

/** Reads a chat that is text or CSV, or bare share texts. */
export function readTextChat(text: string, reader: LineReader): void {
  const layout = csvLayoutOf(text)
  return layout ? readCsv(text, layout, reader) : readFramed(text, reader)
}
