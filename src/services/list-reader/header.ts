// What the header of a table says, and which row it is.
import { tidy } from '../../domain/clues/spelling'
import { languageNamed } from '../../domain/lists/languages'
import { isWide, type Row } from './rows'
import { bare, isNumber, wordIn } from './word'

/** The lines that a title and a header may take up. */
export const HEADING_LINES = 10

const ROLES = Object.entries({
  words: 'word words 단어 vocab vocabulary term front palabra mot wort слово 単語 어휘 영단어',
  meaning: `meaning meanings definition definitions translation description hint clue back 뜻 의미 해석 설명 힌트
    significado definición traducción définition traduction bedeutung übersetzung перевод 意味`,
  other: 'example notes category pos part-of-speech type level unit tags id no 예문 품사 번호 비고',
}).map(([role, names]) => ({ role, names: names.split(/\s+/) }))

export function nameOf(cell?: string): string {
  return tidy(bare(cell))
}

export function roleOf(cell?: string): string | undefined {
  return ROLES.find(({ names }) => names.includes(nameOf(cell).replaceAll(' ', '-')))?.role
}

/** Whether this is a header even above a single column. */
export function isLabel(cell?: string): boolean {
  return /^(words?|단어)$/.test(nameOf(cell))
}

/** A header is above numbers or another script, or has capitals that a column below it lacks. */
function standsOut({ cells }: Row, below: Row[]): boolean {
  const hasCapital = (cell: string): boolean => /^\p{Lu}/u.test(cell)
  const isCapitalised = cells.filter(Boolean).every(hasCapital) && !below[0]?.cells.some(hasCapital)
  const isUnlike = (name: string, cell: string): boolean => {
    const [script, other] = [name, cell].map((text) => wordIn(text.split(' ')[0])?.script)
    return (
      isNumber(cell) ||
      (isCapitalised && /^\p{Ll}/u.test(cell)) ||
      Boolean(script && other && script !== other)
    )
  }
  const tops = (name: string, at: number): boolean =>
    below.filter((row) => isUnlike(name, row.cells[at] ?? '')).length > below.length * 0.75
  return cells.some((name, at) => name && tops(name, at))
}

/** "apple,notes" may be two words, and "example,a typical case" a word with its meaning. */
function isHeader(row: Row, below: Row[], isAllWords: boolean): boolean {
  const names = row.cells.filter(Boolean)
  if (!isWide(row) || names.some(isNumber)) return false
  if (isLabel(names[0]) || standsOut(row, below)) return true
  const known = names.filter((name) => roleOf(name) ?? languageNamed(name))
  const isEntry =
    known.length === 1 &&
    (/^[a-z]{4,5}$/i.test(known[0]) || (known[0] === names[0] && !names.every((name) => wordIn(name))))
  return !isAllWords && !isEntry && known.length >= names.length / (below.length > 0 ? 4 : 2)
}

/** How many rows at the top are titles and the header. Only titles stand above it: a later "words,grape" is data. */
export function headerRowOf(rows: Row[], isAllWords: boolean): number {
  const at = rows
    .slice(0, HEADING_LINES)
    .findIndex((row, at) => isHeader(row, rows.slice(at + 1), isAllWords))
  const above = rows.slice(0, at).filter(({ cells }) => cells.some((cell) => wordIn(cell)))
  return (above.length <= 1 && !above.some(isWide)) || rows[at]?.cells.filter(roleOf).length > 1 ? at + 1 : 0
}
