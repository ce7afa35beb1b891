export const MEGABYTE = 2 ** 20

export const LIST_LIMIT_MB = 20
/** A backup is read as one text, and JavaScript's longest has 512 million characters. */
export const BACKUP_LIMIT_MB = 500
export const HISTORY_PAGE_SIZE = 15

/** In characters. The bridge refuses anything longer, so the screens stop there. */
export const LONGEST = { typed: 200, message: 4000, listName: 60 }

/** Of a chat's export, zipped and unzipped. */
export const CHAT_LIMIT_MB = 200
/** In characters. A longer chat comes as a file. */
export const LONGEST_PASTE = 1_000_000
/** Enough of a dropped file to tell a chat from a word list. */
export const SAMPLE_BYTES = 30_000
export const GRIDS_PAGE_SIZE = 12
export const MOST_FRIENDS = 5000

/** Only this many of a play's guesses are judged, so that a play of thousands costs no more than a long one. */
export const MOST_JUDGED = 30

/** The most candidates that are named in one list. The rest are counted. */
export const MOST_NAMED = 1000
