/** Of a chat's export, zipped and unzipped. */
export const CHAT_LIMIT_MB = 200

/** In characters. A longer chat comes as a file. */
export const LONGEST_PASTE = 1_000_000

/** Enough of a dropped file to tell a chat from a word list. */
export const SAMPLE_BYTES = 30_000

export const GRIDS_PAGE_SIZE = 12
