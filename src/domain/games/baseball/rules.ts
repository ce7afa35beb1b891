export const DIGIT_COUNTS = [3, 4, 5] as const
export const INNINGS = 9

export interface BaseballRules {
  game: 'baseball'
  digits: (typeof DIGIT_COUNTS)[number]
  zero: boolean
  innings: typeof INNINGS | null
}

export const CLASSIC: BaseballRules = { game: 'baseball', digits: 3, zero: false, innings: null }

export function isClassic({ digits, zero, innings }: BaseballRules): boolean {
  return digits === CLASSIC.digits && zero === CLASSIC.zero && innings === CLASSIC.innings
}
