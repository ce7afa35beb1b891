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
