const NONE = '–'

/** Never rounded to 100% with a loss, or to 0% with a win. */
export function percent(rate: number | null): string {
  if (rate === null) return NONE
  return `${Math.min(rate < 1 ? 99 : 100, Math.max(rate > 0 ? 1 : 0, Math.round(rate * 100)))}%`
}

export function mean(value: number | null | undefined): string {
  return value?.toFixed(2) ?? NONE
}

/** To a tenth, or where that would be nothing, to a hundredth. */
export function roughly(guesses: number): string {
  return guesses >= 0.095 ? guesses.toFixed(1) : Math.max(0.01, guesses).toFixed(2)
}

const SECONDS_IN = [86_400, 3600, 60, 1]

/** A time in its two largest units. `units` names days, hours, minutes and seconds. */
export function duration(seconds: number, units: string[]): string {
  const counts = SECONDS_IN.map((size, unit) =>
    Math.floor((seconds % (SECONDS_IN[unit - 1] ?? Infinity)) / size),
  )
  const largest = counts.findIndex(Boolean)
  const parts = counts.map((count, unit) => (count > 0 && unit <= largest + 1 ? count + units[unit] : ''))
  return parts.filter(Boolean).join(' ')
}
