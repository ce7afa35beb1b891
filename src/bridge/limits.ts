export const LIST_LIMIT_MB = 20
/** A backup is read as one text, and JavaScript's longest has 512 million characters. */
export const BACKUP_LIMIT_MB = 500
export const HISTORY_PAGE_SIZE = 15

/** In characters. The bridge refuses anything longer, so the screens stop there. */
export const LONGEST = { typed: 200, message: 4000, listName: 60 }
