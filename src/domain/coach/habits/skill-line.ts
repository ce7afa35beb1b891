import { trendOf, type Sample, type TrendPoint } from '../../stats/trends'

/** The bell's width, as a share of the games and at the least in games. */
const WIDTH = { share: 0.08, games: 4 }

/** Runs of games, each averaged with its neighbours under a bell curve, so that one bad day makes no dent. */
export function skillLine(samples: readonly Sample[]): TrendPoint[] {
  const runs = trendOf(samples)
  const width = Math.max(WIDTH.share, WIDTH.games / samples.length) * runs.length
  return runs.map((run, at) => {
    const weights = runs.map(({ count }, other) => count * Math.exp(-(((other - at) / width) ** 2) / 2))
    const weighted = runs.reduce((sum, { value }, other) => sum + value * weights[other], 0)
    return { ...run, value: weighted / weights.reduce((sum, weight) => sum + weight) }
  })
}
