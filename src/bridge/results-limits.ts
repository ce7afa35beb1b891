/** Of a chat's export, zipped and unzipped. */
export const CHAT_LIMIT_MB = 200

/** In characters. A longer chat comes as a file. */
export const LONGEST_PASTE = 1_000_000
