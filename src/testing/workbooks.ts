import { strToU8, zipSync } from 'fflate'

export type Cell = string | number | boolean | null

const OFFICE = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`
const RELATIONS = `${OFFICE}/officeDocument/2006/relationships`

function escaped(text: string): string {
  return text.replace(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

function cellXml(cell: Cell, address: string, strings: string[]): string {
  if (cell === null) return `<c r="${address}"/>`
  if (typeof cell === 'string') return `<c r="${address}" t="s"><v>${strings.push(cell) - 1}</v></c>`
  return `<c r="${address}"${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${Number(cell)}</v></c>`
}

function rowsXml(rows: Cell[][], strings: string[]): string {
  const cellsXml = (cells: Cell[], row: number): string =>
    cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + row, strings)).join('')
  return rows.map((cells, at) => `<row r="${at + 1}">${cellsXml(cells, at + 1)}</row>`).join('')
}

/** An .xlsx file. A sheet is its rows, the XML of its rows, or `null` for a chart. */
export function workbookOf(sheets: Record<string, Cell[][] | string | null>): Buffer {
  const [names, strings] = [Object.keys(sheets), [] as string[]]
  const parts: Record<string, string> = {}
  for (const [at, rows] of Object.values(sheets).entries())
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet ${MAIN}><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows ?? [], strings)}</sheetData></worksheet>`
  const listed = names.map(
    (name, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="id${at}"/>`,
  )
  const related = names.map(
    (name, at) =>
      `<Relationship Id="id${at}" Type="${RELATIONS}/${sheets[name] === null ? 'chartsheet' : 'worksheet'}" Target="worksheets/sheet${at}.xml"/>`,
  )
  parts['xl/workbook.xml'] =
    `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`
  parts['xl/_rels/workbook.xml.rels'] =
    `<Relationships xmlns="${OFFICE}/package/2006/relationships">${related.join('')}</Relationships>`
  parts['xl/sharedStrings.xml'] =
    `<sst ${MAIN}>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }))
}
