export const DIGIT_COUNTS = [3, 4, 5] as const
export const INNINGS = 9
/** The highest digit of the smaller games. */
export const SIX = 6
export const HIGHEST_DIGITS = [SIX, 9]

export interface BaseballRules {
  game: 'baseball'
  digits: (typeof DIGIT_COUNTS)[number]
  zero: boolean
  innings: typeof INNINGS | null
  /** Whether a number may hold a digit more than once. */
  repeats?: true
  /** Without it, the digits run to 9. */
  highest?: typeof SIX
}

export const CLASSIC: BaseballRules = { game: 'baseball', digits: 3, zero: false, innings: null }

/** Four digits of 0 to 9, the usual game in Korean schools. */
export const FOUR_DIGITS: BaseballRules = { ...CLASSIC, digits: 4, zero: true }

export const BEGINNER: BaseballRules = { ...CLASSIC, highest: SIX }

/** The rules that have a daily. */
export const DAILY_RULES = [CLASSIC, FOUR_DIGITS]

/** An option that is off is left out, so that equal rules are stored alike. */
export function withVariants(
  { game, digits, zero, innings }: BaseballRules,
  { repeats, highest }: { repeats?: boolean; highest?: number },
): BaseballRules {
  return { game, digits, zero, innings, ...(repeats && { repeats }), ...(highest === SIX && { highest }) }
}

export function rangeOf({ zero, highest }: BaseballRules): { lowest: number; highest: number } {
  return { lowest: zero ? 0 : 1, highest: highest ?? 9 }
}

export function seriesName({ digits, zero, innings, repeats, highest }: BaseballRules): string {
  const variants = `${highest ? `:to${highest}` : ''}${repeats ? ':repeats' : ''}`
  return `baseball:${digits}:${zero ? 0 : 1}:${innings ?? 0}${variants}`
}

export function areSame(one: BaseballRules, other: BaseballRules): boolean {
  return seriesName(one) === seriesName(other)
}

/** Every set of rules. Challenge codes rest on this order, so only add to its end. */
export const ALL_RULES = [{}, { repeats: true }, { highest: SIX }, { repeats: true, highest: SIX }].flatMap(
  (variants) =>
    DIGIT_COUNTS.flatMap((digits) =>
      [false, true].flatMap((zero) =>
        ([null, INNINGS] as const).map((innings) =>
          withVariants({ ...CLASSIC, digits, zero, innings }, variants),
        ),
      ),
    ),
)
