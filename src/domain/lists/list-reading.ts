import { ENCODINGS as GROUPS } from '../encodings'
import type { Writing } from './folding'

export type SkipReason = 'length' | 'notLetters' | 'repeat' | 'heading' | 'otherScript'

export const ENCODINGS: string[] = Object.values(GROUPS).flat()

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

/** What was made of a player's file. */
export interface ListReading extends ListWords {
  /** The usable lengths in the file, which the player can choose between. */
  lengths: { length: number; count: number }[]
  /** `lines` holds only the first few. */
  skipped: { reason: SkipReason; count: number; lines: number[] }[]
  /** Typed text has none. */
  encoding?: string
  /** The file's first rows, all of one width. */
  sheet: Selection & { rows: string[][] }
}

export type FileRefusal =
  { code: 'fileMissing' | 'fileUnreadable' | 'fileEmpty' } | { code: 'fileTooLarge'; limitMb: number }

export type ListRefusal =
  | FileRefusal
  | { code: 'fileBinary' | 'noUsableWord' }
  | { code: 'tooManyEntries' | 'tooManyLetters'; limit: number }
  | { code: 'noSuchColumn'; column: string; width: number }
