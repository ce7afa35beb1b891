import type { Statistics } from '../../domain/stats/statistics'
import type { Messages } from '../../messages'
import { mean, percent } from '../../messages/numbers'
import { grouped } from '../../messages/wording'

/** The figures that our games and the other games both have. */
export function mainFigures(
  { stats }: Messages,
  totals: Omit<Statistics, 'fewestGuesses' | 'fastestWinMs'>,
): { label: string; value: string | number; note?: string }[] {
  return [
    { label: stats.played, value: grouped(totals.played) },
    { label: stats.winRate, value: percent(totals.winRate), note: stats.wins(totals.won) },
    { label: stats.average, value: mean(totals.average) },
    { label: stats.winStreak, value: totals.winStreak, note: stats.best(totals.bestWinStreak) },
    { label: stats.dayStreak, value: totals.dayStreak, note: stats.best(totals.bestDayStreak) },
  ]
}
