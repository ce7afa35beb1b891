export const BACKUP = { format: 'full-count', version: 1 } as const

/** The list of duels against a person. An older reader would refuse them among `plays`. */
export const RIVAL_DUELS = 'duels'
