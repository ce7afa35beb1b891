import type { StatsView } from '../bridge/calls/stats'
import type { Day } from '../domain/days'
import type { GameName } from '../domain/games'
import { DUEL_LEVELS, type Mode } from '../domain/play/modes'
import type { Source } from '../domain/other-results/sources'
import type { Statistics } from '../domain/stats/statistics'
import { MESSAGES, type Messages } from '../messages'
import { mean, percent } from '../messages/numbers'
import { exportHistory, mergeBackup } from '../services/backup'
import { Clock } from '../services/clock'
import { statsOf } from '../services/stats-views'
import { readImport, statisticsOfSource, type ImportFlags } from './other-results'
import { withHistory, type DataFlags } from './with-history'

type StatsFlags = DataFlags & { game?: GameName; mode?: Mode; source?: Source; date?: Day; json?: boolean }

const BAR_WIDTH = 30

function bars(distribution: Record<string, number>): string[] {
  const most = Math.max(...Object.values(distribution))
  return Object.entries(distribution).map(
    ([turns, wins]) => `${turns.padStart(3)} ${'█'.repeat(Math.ceil((wins / most) * BAR_WIDTH))} ${wins}`,
  )
}

function duelLines(duels: StatsView['duels'], { stats, names }: Messages): string[] {
  return DUEL_LEVELS.filter((level) => Object.values(duels[level]).some(Boolean)).map((level) => {
    const record = (['won', 'drawn', 'lost'] as const).map(
      (outcome) => `${names.outcome[outcome]} ${duels[level][outcome]}`,
    )
    return `${stats.duels}, ${names.level[level]}: ${record.join(', ')}`
  })
}

function figureLines(figures: Statistics, { stats }: Messages): string[] {
  return [
    `${stats.played}: ${figures.played}`,
    `${stats.won}: ${figures.won}`,
    `${stats.winRate}: ${percent(figures.winRate)}`,
    `${stats.average}: ${mean(figures.average)}`,
    `${stats.winStreak}: ${figures.winStreak} (${stats.best(figures.bestWinStreak)})`,
    `${stats.dayStreak}: ${figures.dayStreak} (${stats.best(figures.bestDayStreak)})`,
    ...(figures.won > 0 ? [`${stats.distribution}:`, ...bars(figures.distribution)] : []),
  ]
}

export function runStats(flags: StatsFlags): void {
  const { game, mode, source, date } = flags
  const { statistics, duels } = withHistory(flags, 'read', (store) =>
    source
      ? { statistics: statisticsOfSource(store, source, date), duels: undefined }
      : statsOf(store, { game, mode, to: date }, date ?? new Clock().today()),
  )
  const messages = MESSAGES[flags.lang]
  const lines = [...figureLines(statistics, messages), ...(duels ? duelLines(duels, messages) : [])]
  console.log(flags.json ? JSON.stringify({ ...statistics, duels }) : lines.join('\n'))
}

export function runExport(file: string, flags: DataFlags): void {
  const plays = withHistory(flags, 'read', (store) => exportHistory(store, file))
  // When the backup itself goes to standard output, nothing may follow it there.
  ;(file === '/dev/stdout' ? console.error : console.log)(MESSAGES[flags.lang].backup.exported(plays, file))
}

export async function runImport(file: string, flags: DataFlags & ImportFlags): Promise<void> {
  const read = await readImport(file, flags)
  const { backup } = MESSAGES[flags.lang]
  withHistory(flags, 'write', (store) =>
    console.log('save' in read ? read.save(store) : backup.imported(mergeBackup(store, read.backup))),
  )
}
