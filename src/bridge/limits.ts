export const LIST_LIMIT_MB = 20
export const HISTORY_PAGE_SIZE = 15

/** In characters. The bridge refuses anything longer, so the screens stop there. */
export const LONGEST = { typed: 200, message: 4000, listName: 60 }
