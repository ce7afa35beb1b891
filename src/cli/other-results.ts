import type { Day } from '../domain/days'
import { findSharer, type Sharer } from '../domain/other-results/sharers'
import { recordUpTo, sourceStatistics } from '../domain/other-results/source-statistics'
import type { Source } from '../domain/other-results/sources'
import { canStandAt, type Figures } from '../domain/other-results/totals'
import type { Statistics } from '../domain/stats/statistics'
import { MESSAGES, type Messages } from '../messages'
import type { Backup } from '../services/backup/parse'
import { Clock } from '../services/clock'
import { problemOf } from '../services/problem-error'
import { readAnyImport } from '../services/other-results/any-import'
import { addResults, importTotals, sourceRecord } from '../services/other-results/stored'
import { plainName } from '../services/other-results/text-lines'
import type { Store } from '../services/store/store'
import { Failure } from './failure'
import type { Spoken } from './options'

export type ImportFlags = Spoken & { me?: string; date?: Day }

/** Saves what was read, and gives the report. */
type Save = (store: Store) => string

const LISTED_PEOPLE = 100

function peopleLines(sharers: Sharer[], { results }: Messages): string[] {
  const listed = sharers.slice(0, LISTED_PEOPLE)
  const lines = listed.map(({ name, count }) => `${name || results.noName} (${results.shared(count)})`)
  if (sharers.length > listed.length) lines.push(results.morePeople(sharers.length - listed.length))
  return lines.map((line) => `  ${line}`)
}

/** Share texts outside a chat have no name, and are taken whatever `--me` says. */
function chosenSharer(sharers: Sharer[], { me, lang }: ImportFlags): Sharer {
  const { results } = MESSAGES[lang]
  const isNameless = sharers.length === 1 && sharers[0].name === ''
  if (isNameless && me !== undefined) console.error(results.noNames)
  if (isNameless || (sharers.length === 1 && me === undefined)) return sharers[0]
  const chosen = me === undefined ? undefined : findSharer(sharers, plainName(me))
  if (chosen) return chosen
  const question = me === undefined ? results.chooseName : results.noSuchName(plainName(me))
  throw new Failure([question, ...peopleLines(sharers, MESSAGES[lang])].join('\n'))
}

function resultsSaver(sharer: Sharer, { results }: Messages): Save {
  for (const skipped of sharer.skipped) console.error(results.skipped(skipped))
  if (sharer.count === 0) throw new Failure(results.nothingImported)
  return (store) => {
    const { sources } = addResults(store, sharer, new Clock().now())
    return [...sources.map(results.recorded), ...(sharer.name ? [results.onlyYours] : [])].join('\n')
  }
}

/** Only Wordle stores its totals in this form. */
function totalsSaver(figures: Figures, { date, lang }: ImportFlags): Save {
  const read = { ...figures, source: 'wordle', asOf: date } as const
  // Only a notice: scripts rely on `--date` taking any day.
  if (date && !canStandAt(date, read.source, new Clock().today()))
    console.error(MESSAGES[lang].results.unlikelyDay(date))
  return (store) => {
    const { outcome, totals } = importTotals(store, read, new Clock().now())
    return MESSAGES[lang].results.totalsImported[outcome](totals.source, totals.played, totals.asOf)
  }
}

/** Reads the file, and settles whose results to take, before any history is opened. */
export async function readImport(
  file: string,
  flags: ImportFlags,
): Promise<{ backup: Backup } | { save: Save }> {
  const messages = MESSAGES[flags.lang]
  const read = await readAnyImport(file).catch((error: unknown) => {
    const problem = problemOf(error, file)
    const also = problem.code === 'noResults' ? `${messages.problem({ code: 'notBackup' })} ` : ''
    throw new Failure(`${file}: ${also}${messages.problem(problem)}`)
  })
  if (read.kind === 'backup') return read
  if (read.kind === 'totals') return { save: totalsSaver(read.figures, flags) }
  return { save: resultsSaver(chosenSharer(read.sharers, flags), messages) }
}

export function statisticsOfSource(store: Store, source: Source, date?: Day): Statistics {
  const record = sourceRecord(store, source)
  return sourceStatistics(date ? recordUpTo(record, date) : record, date ?? new Clock().today())
}
