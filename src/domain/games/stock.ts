import type { Stock } from './contract'

/** The stock of a game with no list, where every well-formed guess could be the secret. */
export function stockOfAll(secrets: readonly string[], keys: string[], dailies: Stock['dailies']): Stock {
  const sets = { answers: secrets, practice: secrets, familiar: secrets, accepted: secrets }
  return { ...sets, dailies, keys: [keys], lookUp: (guess) => guess, definitionOf: () => undefined }
}
