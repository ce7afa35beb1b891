const NONE = '–'

/** Never rounded to 100% with a loss, or to 0% with a win. */
export function percent(rate: number | null): string {
  if (rate === null) return NONE
  return `${Math.min(rate < 1 ? 99 : 100, Math.max(rate > 0 ? 1 : 0, Math.round(rate * 100)))}%`
}

/** A candidate's chance. One among thousands still shows. */
export function finePercent(share: number): string {
  return share >= 0.0095 ? percent(share) : `${Number((share * 100).toPrecision(1))}%`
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

/** Each step stands for the extra guesses from its own figure up to the next one's. */
const SLOWNESS = [
  ['more', 1.2],
  ['whole', 0.83],
  ['twoThirds', 0.59],
  ['half', 0.42],
  ['third', 0.29],
  ['quarter', 0.17],
  ['tenth', 0.07],
  ['hair', 0.01],
] as const

/** What a guess adds to the mean number of guesses, as people say it. `undefined` where that is next to nothing. */
export function slowness(extraGuesses: number): (typeof SLOWNESS)[number][0] | undefined {
  return SLOWNESS.find(([, least]) => extraGuesses > least)?.[0]
}

/** A chance as people say it: 1 in 40, 2 in 3 or 7 in 10. `undefined` where it is nearly certain. */
export function oneIn(chance: number): { count: number; of: number } | undefined {
  if (chance < 0.22) return { count: 1, of: Math.round(1 / chance) }
  if (chance >= 0.95) return undefined
  const fractions = [2, 3, 4, 5, 10].map((of) => ({ count: Math.round(chance * of), of }))
  const errorOf = ({ count, of }: (typeof fractions)[number]): number => Math.abs(count / of - chance)
  return fractions.reduce((nearest, other) => (errorOf(other) < errorOf(nearest) ? other : nearest))
}
