export { exportHistory } from './export'
export { mergeBackup, readBackup } from './import'
export { resetHistory, undoReset } from './reset'
