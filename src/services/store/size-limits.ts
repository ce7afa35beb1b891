export { BACKUP_LIMIT_MB } from '../../bridge/limits'
/** Leaves room for some 300,000 plays. */
export const LIMIT_WITH_NEW_LIST_MB = 400
