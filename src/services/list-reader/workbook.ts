// A sheet of an .xlsx workbook, as the text that a spreadsheet would export.
import { buffer } from 'node:stream/consumers'
import { zipSync } from 'fflate'
import Papa from 'papaparse'
import readExcelFile, { type SheetData } from 'read-excel-file/universal'
import { fromBufferPromise, type Entry } from 'yauzl'
import { LIST_LIMIT_MB, MEGABYTE } from '../../bridge/limits'
import { tidy } from '../../domain/clues/spelling'
import { MOST_COLUMNS, type ListRefusal, type Workbook } from '../../domain/lists/list-reading'
import { accept, refuse, type Result } from '../../domain/result'
import { SAMPLE } from './table'
import { distinctWords, wordIn } from './word'

type Sheet = { name: string; rows: string[][] }

const MOST_CELLS = 5_000_000
/** Any number of cells can share one long text. */
const LONGEST_CELL = 1000
const MOST_PARTS = 5000
const TOO_LARGE = refuse({ code: 'workbookTooLarge', limitMb: LIST_LIMIT_MB, cells: MOST_CELLS })
/** The parts that hold cells. Pictures, charts and the rest are never unpacked. */
const WANTED = /^xl\/(?:_rels\/workbook\.xml\.rels|(?:worksheets\/)?[^/]+\.xml)$/
/** A row's or a cell's tag: the column and row of its address, and the slash of an empty one. */
const ADDRESSED = /<(?:\w{1,20}:)?(?:row|c)\s(?:[^<>]*?\s)??r\s*=\s*["']([A-Z]*)([^"'<>]*)[^<>]*?(\/?)>/g

/** The library makes a full grid up to the furthest cell, so one stray cell could take all the memory. */
function cellsSpanned(xml: string): number {
  let [rows, filledRows, columns] = [0, 0, 0]
  for (const [, letters, digits, slash] of xml.matchAll(ADDRESSED)) {
    rows = Math.max(rows, Number(digits))
    if (slash || !letters) continue
    filledRows = Math.max(filledRows, Number(digits))
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    )
  }
  return Math.max(rows, filledRows * columns)
}

/** The library unpacks without a limit, so it is given a copy that holds only what has been measured. */
async function measuredCopy(bytes: Uint8Array): Promise<Result<Uint8Array, ListRefusal>> {
  // A part that outgrows the size it declares fails at that moment.
  const zip = await fromBufferPromise(Buffer.from(bytes), { validateEntrySizes: true })
  if (zip.entryCount > MOST_PARTS) return TOO_LARGE
  const entries: Entry[] = []
  for await (const entry of zip.eachEntry()) if (WANTED.test(entry.fileName)) entries.push(entry)
  if (entries.length === 0) return refuse({ code: 'fileBinary' })
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIST_LIMIT_MB * MEGABYTE)
    return TOO_LARGE
  const parts: Record<string, Buffer> = {}
  for (const entry of entries) parts[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry))
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part.toString()), 0)
  return cells <= MOST_CELLS ? accept(zipSync(parts, { level: 0 })) : TOO_LARGE
}

/** A cell stays on one line, so that a line's number is that of its row. */
function textOf(cell: SheetData[number][number]): string {
  return cell instanceof Date
    ? (cell.toJSON() ?? '').slice(0, 10)
    : String(cell ?? '')
        .slice(0, LONGEST_CELL)
        .replace(/\s+/g, ' ')
}

async function sheetsIn(bytes: Uint8Array): Promise<Result<Sheet[], ListRefusal>> {
  try {
    const copy = await measuredCopy(bytes)
    if (!copy.ok) return copy
    const sheets = await readExcelFile(copy.value)
    const rowsOf = (data: SheetData): string[][] => data.map((row) => row.slice(0, MOST_COLUMNS).map(textOf))
    // A sheet that is only a chart has no data.
    return accept(
      sheets.filter(({ data }) => data).map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) })),
    )
  } catch {
    return refuse({ code: 'workbookUnreadable' })
  }
}

/** The first with over half as many words as the fullest, which passes over a cover or an empty sheet. */
function likeliest(sheets: Sheet[]): Sheet | undefined {
  const counts = sheets.map(
    ({ rows }) =>
      distinctWords(
        rows
          .slice(0, SAMPLE)
          .flat()
          .map((cell) => wordIn(cell)),
      ).length,
  )
  const most = Math.max(...counts)
  return (
    sheets.find((_, at) => counts[at] > most / 2) ?? sheets.find(({ rows }) => rows.length > 0) ?? sheets[0]
  )
}

/** By its name, or else by its number from 1. */
function chosenSheet(sheets: Sheet[], chosen: string): Sheet | undefined {
  return sheets.find(({ name }) => tidy(name) === tidy(chosen)) ?? sheets[Number(chosen) - 1]
}

export async function sheetOfWorkbook(
  bytes: Uint8Array,
  chosen?: string,
): Promise<Result<Workbook & { text: string }, ListRefusal>> {
  const read = await sheetsIn(bytes)
  if (!read.ok) return read
  const sheets = read.value.map(({ name }) => name)
  const sheet = chosen === undefined ? likeliest(read.value) : chosenSheet(read.value, chosen)
  if (!sheet)
    return refuse(
      chosen === undefined ? { code: 'fileEmpty' } : { code: 'noSuchSheet', sheet: chosen, sheets },
    )
  if (sheet.rows.flat().reduce((sum, cell) => sum + cell.length, 0) > LIST_LIMIT_MB * MEGABYTE)
    return TOO_LARGE
  return accept({ sheet: sheet.name, sheets, text: Papa.unparse(sheet.rows, { delimiter: '\t' }) })
}
