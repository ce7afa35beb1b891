export const LIST_LIMIT_MB = 20
export const HISTORY_PAGE_SIZE = 15
