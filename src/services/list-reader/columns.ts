// Which column of a table holds the words.
import { tidy } from '../../domain/clues/spelling'
import { distinctWords } from './shape'
import { bare, isLabel, wordIn } from './word'

export interface Column {
  /** Its header or JSON key, if it has one. */
  name: string
  cells: string[]
}

/** Headers of the columns that go with a word, and are never the list. */
const COMPANIONS = new Set(
  `meaning meanings definition definitions translation example hint clue notes description category pos id no
  뜻 의미 해석 예문 품사 번호 설명 힌트 비고 significado definición traducción bedeutung übersetzung`.split(
    /\s+/,
  ),
)

export function isCompanion(name: string): boolean {
  return COMPANIONS.has(tidy(bare(name)))
}

/** A header beyond doubt, such as "word,meaning". */
export function namesColumns(cells: string[]): boolean {
  return cells.some(isLabel) && cells.some(isCompanion)
}

export function countWords(cells: string[]): number {
  return distinctWords(cells.map(wordIn)).length
}

/** The column headed "word", or else the first of those with the most words. -1 if none has any. */
export function wordColumn(columns: Column[]): number {
  const counts = columns.map(({ name, cells }) => (isCompanion(name) ? 0 : countWords(cells)))
  const labelled = columns.findIndex(({ name }, at) => isLabel(name) && counts[at] > 0)
  return labelled >= 0 ? labelled : counts.indexOf(Math.max(1, ...counts))
}
