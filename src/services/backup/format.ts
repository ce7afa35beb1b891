export const BACKUP = { format: 'full-count', version: 1 } as const
export const BACKUP_LIMIT_MB = 200
