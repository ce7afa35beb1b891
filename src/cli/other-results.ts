import { createInterface } from 'node:readline/promises'
import { addDays, type Day } from '../domain/days'
import { isLegacy } from '../domain/encodings'
import { skippedOfAll } from '../domain/other-results/findings'
import { findSender, senderName } from '../domain/other-results/names'
import { bareBatch, countOf, friendsIn, type Batch, type Shares } from '../domain/other-results/senders'
import { UNNAMED, type Source } from '../domain/other-results/sources'
import { recordUpTo, sourceStatistics } from '../domain/other-results/statistics'
import { areSameFigures, canStandAt, compareTotals, type StoredTotals } from '../domain/other-results/totals'
import type { Statistics } from '../domain/stats/statistics'
import { MESSAGES, type Messages } from '../messages'
import { BACKUP } from '../services/backup/format'
import { parseBackup, type Backup } from '../services/backup/parse'
import { Clock } from '../services/clock'
import { bytesAt } from '../services/file-bytes'
import { isJson, isTelegram, isZip, readBytes, readText, type Reading } from '../services/other-results/read'
import {
  addResults,
  lastUndoable,
  saveTotals,
  sourceRecord,
  undoChange,
} from '../services/other-results/stored'
import { orThrow, ProblemError, problemOf } from '../services/problem-error'
import type { Store } from '../services/store/store'
import { decodeText } from '../services/text-file'
import { Failure } from './terminal'
import type { Spoken } from './options'
import { withHistory, type DataFlags } from './with-history'

export type ImportFlags = Spoken & {
  me?: string
  date?: Day
  encoding?: string
  replace?: boolean
  friends?: boolean
}

type AnyImport = Reading | { kind: 'backup'; backup: Backup }

/** Saves what was read, and gives the report. */
type Save = (store: Store) => string

const CLAIMS_BACKUP = new RegExp(`"format"\\s*:\\s*"${BACKUP.format}"`)
const LISTED = 100

function asBackup(text: string): AnyImport {
  const parsed = parseBackup(text)
  if (!parsed.ok && parsed.refusal.code === 'notBackup') throw new ProblemError({ code: 'noResults' })
  return { kind: 'backup', backup: orThrow(parsed) }
}

function tellEncoding(encoding: string | undefined, flags: ImportFlags): void {
  if (encoding && isLegacy(encoding) && !flags.encoding)
    console.error(MESSAGES[flags.lang].lists.readAs(encoding))
}

/** Reads a backup, share texts, a chat or totals. The file is read once, since it may be a pipe. */
async function readAnyImport(path: string, flags: ImportFlags): Promise<AnyImport> {
  const bytes = await bytesAt(path, 'backup')
  const options = { today: new Clock().today(), encoding: flags.encoding }
  if (isZip(bytes)) {
    const reading = await readBytes(bytes, options)
    tellEncoding(reading.encoding, flags)
    return reading
  }
  const { text, encoding } = await decodeText(bytes, flags.encoding)
  tellEncoding(encoding, flags)
  if (isJson(text) && CLAIMS_BACKUP.test(text)) return asBackup(text)
  try {
    return readText(text, options)
  } catch (error) {
    // It may be a damaged backup, whose own reader can say what is wrong with it.
    if (problemOf(error, path).code !== 'noResults' || isTelegram(text)) throw error
    return asBackup(text)
  }
}

function senderLines({ named, unnamed }: Shares, { otherResults: text }: Messages): string[] {
  const lines = named.slice(0, LISTED).map((sender) => `${sender.name} (${text.shared(countOf(sender))})`)
  if (named.length > LISTED) lines.push(text.morePeople(named.length - LISTED))
  if (unnamed.results.length > 0) lines.push(`${text.noName} (${text.shared(unnamed.results.length)})`)
  return lines.map((line) => `  ${line}`)
}

/** Bare share texts are the player's whatever `--me` says. Others without a name can be picked only in the window. */
function ownBatch(shares: Shares, { me, lang }: ImportFlags): Batch & { name: string } {
  const { otherResults: text, friends } = MESSAGES[lang]
  const { named, unnamed, doubt } = shares
  if (unnamed.dailies?.results.length) console.error(friends.needsName)
  if (!doubt && me !== undefined && unnamed.results.length > 0) console.error(text.noNames)
  if (!doubt) return { ...bareBatch(shares), name: UNNAMED }
  if (named.length === 0) throw new Failure(`${text.doubt(doubt)} ${text.pickInWindow}`)
  const sender = me === undefined ? undefined : findSender(named, senderName(me))
  const question = me === undefined ? text.chooseName : text.noSuchName(senderName(me))
  if (!sender) throw new Failure([question, ...senderLines(shares, MESSAGES[lang])].join('\n'))
  if (unnamed.results.length > 0) console.error(text.leftUnnamed(unnamed.results.length))
  return sender
}

function resultsSaver(shares: Shares, flags: ImportFlags): Save {
  const { otherResults: text, friends: friendsText } = MESSAGES[flags.lang]
  const batch = ownBatch(shares, flags)
  const others = shares.named.map(({ name }) => name).filter((name) => name !== batch.name)
  const friends = flags.friends ? friendsIn(shares, batch, others) : []
  const all = [batch, ...friends]
  for (const skipped of friends.length > 0 ? skippedOfAll(all) : batch.skipped)
    console.error(text.skipped(skipped))
  if (shares.named.some(({ name, dailies }) => name === batch.name && dailies))
    console.error(friendsText.ownArePlays)
  if (all.every(({ results }) => results.length === 0)) throw new Failure(text.nothingImported)
  return (store) => {
    const {
      sources,
      differences,
      friends: kept,
    } = addResults(store, batch, {
      ...{ seenAt: new Clock().now(), replace: flags.replace ? 'all' : [], friends },
      // A table calls the player by their name in the chat.
      naming: friends.length > 0 ? { mine: batch.name, others } : undefined,
    })
    return [
      ...sources.map(text.recorded),
      ...differences.slice(0, LISTED).map(text.difference),
      ...(differences.length > 0 ? [text.replaceWithFlag(differences.length)] : []),
      ...(kept ? [friendsText.kept(kept), friendsText.onlyNames] : shares.doubt ? [text.onlyYours] : []),
    ]
      .filter(Boolean)
      .join('\n')
  }
}

/** Undefined if nobody is there to answer. */
async function askLastDay({ lang }: ImportFlags): Promise<Day | undefined> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const question = `${MESSAGES[lang].otherResults.includesToday} (y/n) `
  let answer = ''
  while (!/^[yn예네아ㅛㅜ]/i.test(answer)) answer = (await terminal.question(question)).trim()
  terminal.close()
  return addDays(new Clock().today(), /^[y예네ㅛ]/i.test(answer) ? 0 : -1)
}

/**
 * Only Wordle stores its totals in this form. The same figures keep their day unless `--date` gives one, or else
 * importing the file again tomorrow would stop today's result from counting.
 */
async function totalsSaver({ figures, coverage }: StoredTotals, flags: ImportFlags): Promise<Save> {
  const [{ otherResults: text }, { date }, clock] = [MESSAGES[flags.lang], flags, new Clock()]
  // Only a notice: scripts rely on `--date` taking any day.
  if (date && !canStandAt(date, 'wordle', clock.today())) console.error(text.unlikelyDay(date))
  const day = date ?? (coverage ? undefined : await askLastDay(flags))
  const said = day ? { asOf: day } : coverage
  return (store) => {
    const kept = sourceRecord(store, 'wordle').totals
    const totals = { source: 'wordle', asOf: clock.today(), ...said, ...figures } as const
    const isRepeat = kept !== undefined && areSameFigures(kept, figures)
    if (isRepeat && !date) return text.totalsImported.same(kept)
    if (kept && !isRepeat && !flags.replace && compareTotals(totals, kept) < 0)
      return text.totalsImported.older(kept)
    const report = text.totalsImported[saveTotals(store, totals, clock.now()) ? 'saved' : 'same'](totals)
    return said ? report : `${report}\n${text.assumedToday(addDays(totals.asOf, -1))}`
  }
}

/** Reads the file, and settles whose results to take, before any history is opened. */
export async function readImport(
  file: string,
  flags: ImportFlags,
): Promise<{ backup: Backup } | { save: Save }> {
  const messages = MESSAGES[flags.lang]
  const read = await readAnyImport(file, flags).catch((error: unknown) => {
    const problem = problemOf(error, file)
    const also = problem.code === 'noResults' ? `${messages.problem({ code: 'notBackup' })} ` : ''
    throw new Failure(`${file}: ${also}${messages.problem(problem)}`)
  })
  if (read.kind === 'backup') return read
  return { save: read.kind === 'totals' ? await totalsSaver(read, flags) : resultsSaver(read, flags) }
}

export function runUndoImport(flags: DataFlags): void {
  // Looked for first, so that a mistyped folder or player isn't created.
  const change = withHistory(flags, 'read', lastUndoable)
  if (!change) throw new Failure(MESSAGES[flags.lang].problem({ code: 'nothingToUndo' }))
  withHistory(flags, 'write', (store) => undoChange(store, change.id))
  console.log(MESSAGES[flags.lang].otherResults.undone)
}

export function statisticsOfSource(store: Store, source: Source, date?: Day): Statistics {
  const record = sourceRecord(store, source)
  return sourceStatistics(date ? recordUpTo(record, date) : record, date ?? new Clock().today())
}
