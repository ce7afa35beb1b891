import type { JsonTooDeep } from '../json'
import type { Writing } from './folding'

export type SkipReason = 'length' | 'notLetters' | 'phrase' | 'noWord' | 'repeat' | 'heading' | 'otherScript'

export const MOST_ENTRIES = 500_000
export const MOST_COLUMNS = 100
export const NO_COLUMN = -1

/** Which cells of a file are the list. Columns count from 0. */
export interface Selection {
  /** How many rows at the top are not words. The last of them is the header. */
  headerRow: number
  /** Empty for every cell, as in a list that is no table. */
  columns: number[]
  /** The column that explains the first of `columns`, or `NO_COLUMN`. */
  meaning: number
}

/** What the player says about a file. Whatever is left out is guessed. */
export interface ListChoices extends Partial<Selection & Writing> {
  length?: number
  encoding?: string
  /** Of a workbook, by name or by number. */
  sheet?: string
  /** Instead of `columns`: those under this header. */
  columnName?: string
}

/** A list's words as they are stored, and what is shown with them. */
export interface ListWords extends Writing {
  words: string[]
  length: number
  /** By stored word, where the list writes it otherwise: eleve is élève. */
  spellings: Record<string, string>
  meanings: Record<string, string>
}

export interface Workbook {
  /** The one that was read. */
  sheet: string
  sheets: string[]
}

/** What was made of a player's file. It may have no word. */
export interface ListReading extends ListWords {
  /** The usable lengths in the file, which the player can choose between. */
  lengths: { length: number; count: number }[]
  /** `lines` holds only the first few. */
  skipped: { reason: SkipReason; count: number; lines: number[] }[]
  /** The first rows in which something was skipped, from 0. */
  skippedRows: { row: number; reason: SkipReason }[]
  /** Only a text file has one. */
  encoding?: string
  workbook?: Workbook
  /** The first rows, all of one width. The editor's rows need no such preview. */
  table?: Selection & { rows: string[][] }
}

export type FileRefusal =
  { code: 'fileMissing' | 'fileUnreadable' | 'fileEmpty' } | { code: 'fileTooLarge'; limitMb: number }

export type ListRefusal =
  | FileRefusal
  | { code: 'fileBinary' | 'workbookUnreadable' | 'noUsableWord' }
  | JsonTooDeep
  | { code: 'workbookTooLarge'; limitMb: number; cells: number }
  | { code: 'noSuchSheet'; sheet: string; sheets: string[] }
  | { code: 'tooManyEntries' | 'tooManyLetters'; limit: number }
  | { code: 'noSuchColumn'; column: string; width: number }
