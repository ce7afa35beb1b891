export type SkipReason = 'length' | 'notLetters' | 'repeat' | 'heading' | 'otherScript'

/** What was made of a player's file. */
export interface ListReading {
  words: string[]
  length: number
  /** The usable lengths in the file, which the player can choose between. */
  lengths: { length: number; count: number }[]
  /** `lines` holds only the first few. */
  skipped: { reason: SkipReason; count: number; lines: number[] }[]
}

export type FileRefusal =
  { code: 'fileMissing' | 'fileUnreadable' | 'fileEmpty' } | { code: 'fileTooLarge'; limitMb: number }

export type ListRefusal =
  FileRefusal | { code: 'fileBinary' | 'noUsableWord' } | { code: 'tooManyEntries'; limit: number }
