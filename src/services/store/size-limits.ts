/** A backup is read as one text, and JavaScript's longest has 512 million characters. */
export const BACKUP_LIMIT_MB = 500
/** Leaves room for some 300,000 plays. */
export const LIMIT_WITH_NEW_LIST_MB = 400
