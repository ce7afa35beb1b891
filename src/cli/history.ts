import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { StatsView } from '../bridge/calls/stats'
import type { Day } from '../domain/days'
import { type GameName } from '../domain/games'
import { DUEL_LEVELS, type Mode } from '../domain/play/modes'
import { MESSAGES, type Messages } from '../messages'
import { mean, percent } from '../messages/numbers'
import { exportHistory, mergeBackup, readBackup } from '../services/backup'
import { Clock } from '../services/clock'
import { defaultDataFolder } from '../services/data-folder'
import { statsOf } from '../services/stats-views'
import { migrate } from '../services/store/migrations'
import { openStore } from '../services/store/open'
import { closing, Store } from '../services/store/store'
import { checkAndSnapshot } from '../services/store/checked-snapshot'
import { problemOf } from '../services/problem-error'
import { Failure } from './failure'
import type { Spoken } from './options'
import { printable } from './printable'

type DataFlags = Spoken & { data?: string }
type StatsFlags = DataFlags & { game?: GameName; mode?: Mode; date?: Day; json?: boolean }

const BAR_WIDTH = 30

/** Turns whatever goes wrong into one line that names the cause. */
function explained<Value>({ lang }: Spoken, path: string, work: () => Value, prefix = ''): Value {
  try {
    return work()
  } catch (error) {
    throw new Failure(printable(prefix + MESSAGES[lang].problem(problemOf(error, path))))
  }
}

function emptyHistory(): Store {
  const store = new Store(':memory:')
  migrate(store)
  return store
}

/** A command that only reads makes no folder. */
function withHistory<Value>(
  flags: DataFlags,
  purpose: 'read' | 'write',
  work: (store: Store) => Value,
): Value {
  const folder = resolve(flags.data ?? defaultDataFolder())
  return explained(flags, folder, () => {
    if (purpose === 'read' && !existsSync(folder)) return closing(emptyHistory(), work)
    const { store, recovery } = openStore(folder)
    if (recovery) console.error(MESSAGES[flags.lang].recovery(recovery))
    return closing(store, work)
  })
}

function bars(distribution: Record<string, number>): string[] {
  const most = Math.max(...Object.values(distribution))
  return Object.entries(distribution).map(
    ([turns, wins]) => `${turns.padStart(3)} ${'█'.repeat(Math.ceil((wins / most) * BAR_WIDTH))} ${wins}`,
  )
}

function report({ statistics: figures, duels }: StatsView, { stats, names }: Messages): string[] {
  const duelLines = DUEL_LEVELS.filter((level) => Object.values(duels[level]).some(Boolean)).map((level) => {
    const record = (['won', 'drawn', 'lost'] as const).map(
      (outcome) => `${names.outcome[outcome]} ${duels[level][outcome]}`,
    )
    return `${stats.duels}, ${names.level[level]}: ${record.join(', ')}`
  })
  return [
    `${stats.played}: ${figures.played}`,
    `${stats.won}: ${figures.won}`,
    `${stats.winRate}: ${percent(figures.winRate)}`,
    `${stats.average}: ${mean(figures.average)}`,
    `${stats.winStreak}: ${figures.winStreak} (${stats.best(figures.bestWinStreak)})`,
    `${stats.dayStreak}: ${figures.dayStreak} (${stats.best(figures.bestDayStreak)})`,
    ...(figures.won > 0 ? [`${stats.distribution}:`, ...bars(figures.distribution)] : []),
    ...duelLines,
  ]
}

export function runStats(flags: StatsFlags): void {
  const { game, mode, date } = flags
  const view = withHistory(flags, 'read', (store) =>
    statsOf(store, { game, mode, to: date }, date ?? new Clock().today()),
  )
  const json = JSON.stringify({ ...view.statistics, duels: view.duels })
  console.log(flags.json ? json : report(view, MESSAGES[flags.lang]).join('\n'))
}

export function runExport(file: string, flags: DataFlags): void {
  const plays = withHistory(flags, 'read', (store) => exportHistory(store, file))
  // When the backup itself goes to standard output, nothing may follow it there.
  ;(file === '/dev/stdout' ? console.error : console.log)(MESSAGES[flags.lang].backup.exported(plays, file))
}

export function runImport(file: string, flags: DataFlags): void {
  const backup = explained(flags, file, () => readBackup(file), `${file}: `)
  withHistory(flags, 'write', (store) => {
    console.log(MESSAGES[flags.lang].backup.imported(mergeBackup(store, backup)))
    try {
      checkAndSnapshot(store)
    } catch (error) {
      console.error(
        MESSAGES[flags.lang].terminal.noSnapshot,
        MESSAGES[flags.lang].problem(problemOf(error, store.path)),
      )
    }
  })
}
