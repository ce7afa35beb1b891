// Which cells of a table are the list: its header, the columns of words, and the column of meanings.
import { tidy } from '../../domain/clues/spelling'
import { guessLanguage, languageNamed } from '../../domain/lists/languages'
import { MOST_COLUMNS, NO_COLUMN, type ListChoices, type Selection } from '../../domain/lists/list-reading'
import { isWide, type Row } from './rows'
import { bare, distinctWords, hasShape, isNumber, shapeOf, wordIn, type Word } from './word'

export type Table = Selection & { rows: Row[] }

/** Enough lines to tell a file's layout by. */
export const SAMPLE = 200
/** The lines that a title and a header may take up. */
export const HEADING_LINES = 10

const ROLES = Object.entries({
  words:
    'word words 단어 vocab vocabulary term front palabra palabras mot mots wort parola palavra kelime слово 単語 单词 어휘 영단어',
  meaning: `meaning meanings definition definitions translation description hint clue back 뜻 의미 해석 설명 힌트
    significado definición traducción définition traduction bedeutung übersetzung significato traduzione
    tradução anlam перевод 意味 意思`,
  other:
    'example notes category pos part-of-speech type level unit lesson week chapter topic tags id no 예문 품사 번호 비고',
}).map(([role, names]) => ({ role, names: names.split(/\s+/) }))

export function nameOf(cell?: string): string {
  return tidy(bare(cell?.replace(/^#(?=\p{L})/u, '')))
}

/** "Spanish word" and "Meaning (English)" say the same as "word" and "meaning". */
function roleOf(cell?: string): string | undefined {
  const parts = nameOf(cell).split(/[\s()]+/)
  const name = parts.filter((part) => part && (parts.length === 1 || !languageNamed(part))).join('-')
  return ROLES.find(({ names }) => names.includes(name))?.role
}

/** The language that a header names, alone or beside its role. */
export function languageOfHeader(cell?: string): string | undefined {
  const name = nameOf(cell)
  return roleOf(name)
    ? name
        .split(/[\s()]+/)
        .map(languageNamed)
        .find(Boolean)
    : languageNamed(name)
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

/** "Español,Inglés" is a header, unless more languages follow. "inglés,English" is a word and its meaning. */
function namesLanguages(names: string[], below: Row[]): boolean {
  const languages = new Set(names.map(languageNamed))
  return languages.size > 1 && !languages.has(undefined) && !below[0]?.cells.some(languageNamed)
}

/** "apple,notes" may be two words, and "example,a typical case" a word with its meaning. */
function isHeader(row: Row, below: Row[], isAllWords: boolean): boolean {
  const names = row.cells.filter(Boolean)
  if (!isWide(row) || names.some(isNumber)) return false
  if (isLabel(names[0]) || standsOut(row, below) || namesLanguages(names, below)) return true
  if (names.every((name) => languageNamed(name) && languageNamed(name) === languageNamed(names[0])))
    return false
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

interface Column {
  at: number
  name: string
  cells: string[]
  words: (Word | undefined)[]
}

export function columnsOf(rows: Row[], headerRow: number): Column[] {
  const length = Math.min(MOST_COLUMNS, Math.max(1, ...rows.map(({ cells }) => cells.length)))
  return Array.from({ length }, (_, at) => {
    const cells = rows.slice(headerRow).flatMap((row) => row.cells[at] || [])
    const name = nameOf(rows[headerRow - 1]?.cells[at])
    return { at, name, cells, words: cells.map((cell) => wordIn(cell)) }
  })
}

/** A column of levels or parts of speech says the same things again and again. */
function repeatsItself({ cells }: Column): boolean {
  return new Set(cells).size <= cells.length / 2
}

/** The column headed "word", or else the first that has about the most words, and its namesakes. */
function wordColumns(columns: Column[]): Column[] {
  const counts = columns.map(({ name, words }) => (roleOf(name) ? 0 : distinctWords(words).length))
  const labelled = columns.find(({ name, words }) => roleOf(name) === 'words' && words.some(Boolean))
  const best = labelled ?? columns[counts.findIndex((count) => count > Math.max(...counts) / 2)] ?? columns[0]
  return columns.filter((column) => column === best || (best.name && column.name === best.name))
}

/** The nearest column headed "meaning", whatever it holds, or else the nearest that could hold meanings. */
function meaningColumn(columns: Column[], chosen: number[]): number {
  const nearestFirst = [...columns.slice(chosen[0]), ...columns.slice(0, chosen[0]).reverse()]
  const others = nearestFirst.filter(({ at }) => !chosen.includes(at))
  const couldExplain = (column: Column): boolean =>
    languageNamed(column.name) !== undefined ||
    (roleOf(column.name) !== 'other' && !column.cells.every(isNumber) && !repeatsItself(column))
  return (others.find(({ name }) => roleOf(name) === 'meaning') ?? others.find(couldExplain))?.at ?? NO_COLUMN
}

/** With no header, only the columns can show that this is a table, and not several words a line. */
export function areUnlike(columns: Column[]): boolean {
  const [chosen] = wordColumns(columns)
  const shape = shapeOf(chosen.words)
  const share = ({ words }: Column, test: (word?: Word) => boolean): number =>
    words.filter(test).length / words.length
  const fitting = (column: Column): number => share(column, (word) => hasShape(word, shape))
  const isForeign = (column: Column): boolean => share(column, (word) => word?.script === shape?.script) < 0.5
  const beside = columns.filter((other) => other !== chosen && other.cells.length >= chosen.cells.length / 2)
  const others = beside.filter(({ cells }) => !cells.every(isNumber))
  if (others.some((other) => isForeign(other) || repeatsItself(other))) return true
  if (others.length === 0) return beside.length > 0
  if (others.length > 1) return fitting(chosen) === 1 && others.every((other) => fitting(other) <= 0.5)
  return (
    fitting(chosen) + fitting(others[0]) < 1.6 ||
    guessLanguage(chosen.cells) !== guessLanguage(others[0].cells)
  )
}

/** The player's choices, and guesses for the rest. */
export function selected(rows: Row[], guessedHeader: number, choices: ListChoices): Table {
  const isAsked = (cell: string): boolean => cell !== '' && nameOf(cell) === nameOf(choices.columnName)
  const named = choices.columnName
    ? rows.slice(0, HEADING_LINES).findIndex(({ cells }) => cells.some(isAsked)) + 1
    : 0
  const { headerRow = named || guessedHeader } = choices
  const all = columnsOf(rows.slice(0, SAMPLE), headerRow)
  const {
    columns = (named ? all.filter(({ name }) => isAsked(name)) : wordColumns(all)).map(({ at }) => at),
  } = choices
  const { meaning = columns.length > 0 ? meaningColumn(all, columns) : NO_COLUMN } = choices
  return { rows, headerRow, columns, meaning }
}
