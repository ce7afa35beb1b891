export { exportHistory, exportOf } from './export'
export { backupIn, mergeBackup, readBackup } from './import'
export { resetHistory, undoReset } from './reset'
