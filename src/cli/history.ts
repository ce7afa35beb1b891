import { existsSync, realpathSync, statSync } from 'node:fs'
import type { StatsView } from '../bridge/calls/stats'
import type { Problem } from '../bridge/problems'
import type { Day } from '../domain/days'
import type { GameName } from '../domain/games'
import { DUEL_LEVELS, type Mode } from '../domain/play/modes'
import type { Source } from '../domain/other-results/sources'
import type { Statistics } from '../domain/stats/statistics'
import { MESSAGES, type Messages } from '../messages'
import { mean, percent } from '../messages/numbers'
import { printable, sentences } from '../messages/wording'
import { attempt, problemOf } from '../services/problem-error'
import { exportOf, writeExport } from '../services/backup/export'
import { mergeBackup } from '../services/backup/import'
import { Clock } from '../services/clock'
import { playerToName } from '../services/players/folders'
import { exchange } from '../services/sharing/exchange'
import { statsOf } from '../services/stats-views'
import { refuseOwnFile } from '../services/store/guards'
import { databasePath } from '../services/store/store'
import { Failure } from './terminal'
import { readImport, statisticsOfSource, type ImportFlags } from './other-results'
import { homeOf, withHistory, type DataFlags } from './with-history'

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
  const [home, { problem, backup }] = [homeOf(flags), MESSAGES[flags.lang]]
  if (flags.data !== undefined && !existsSync(home))
    throw new Failure(problem({ code: 'noDataFolder', folder: home }))
  const told = withHistory(flags, 'read', (store, folder) => {
    refuseOwnFile(databasePath(folder), file)
    const exported = exportOf(store, /\.csv$/i.test(file) ? 'csv' : 'json')
    writeExport(file, exported)
    return backup.exported({ plays: exported.plays, path: file, player: playerToName(home, folder) })
  })
  // When the backup itself goes to standard output, nothing may follow it there.
  ;(file === '/dev/stdout' ? console.error : console.log)(told)
}

export function runSync(path: string, flags: DataFlags & { join?: true }): void {
  const { problem, sharing } = MESSAGES[flags.lang]
  const failure = (why: Problem): Failure =>
    new Failure(printable(sentences(problem(why), why.code === 'anotherHistory' && sharing.joinFlag)))
  const folder = attempt(() => (statSync(path).isDirectory() ? realpathSync(path) : undefined))
  if (folder === undefined) throw failure({ code: 'noSuchFolder', folder: path })
  const exchanged = withHistory(flags, 'sync', (store, own) => {
    try {
      return exchange(store, folder, flags.join)
    } catch (error) {
      throw failure(problemOf(error, own))
    }
  })
  console.log(sharing.exchanged(exchanged))
  if (exchanged.problem?.code === 'anotherHistory') throw failure(exchanged.problem)
  if (exchanged.problem) console.error(printable(problem(exchanged.problem)))
}

export async function runImport(file: string, flags: DataFlags & ImportFlags): Promise<void> {
  const read = await readImport(file, flags)
  const { backup } = MESSAGES[flags.lang]
  withHistory(flags, 'write', (store) =>
    console.log('save' in read ? read.save(store) : backup.imported(mergeBackup(store, read.backup))),
  )
}
