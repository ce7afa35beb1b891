import * as v from 'valibot'
import type { BackupRefusal } from '../../bridge/calls/backup'
import type { FieldFault } from '../../domain/schemas'
import * as is from '../../bridge/schemas'
import { MOST_GUESSES, type Play } from '../../domain/play/play'
import { accept, refuse, type Result } from '../../domain/result'
import { WORD_LENGTHS } from '../../domain/lists/word-list'
import { BUNDLED_LISTS, isBundled } from '../../domain/lists/bundled'
import { isLetter, keyOf, spell } from '../../domain/clues/spelling'
import { ListExtras } from '../store/list-extras'
import type { OwnList } from '../store/lists'
import { RECORD_KINDS } from '../store/record-kinds'
import { validSettings } from '../store/settings'
import { asStored } from '../store/store'
import { CSV_COLUMNS } from './csv'
import { BACKUP, RIVAL_DUELS } from './format'
import { readRecord } from '../../domain/play/record'
import { fieldFault } from '../../domain/schemas'

export interface Backup {
  plays: Play[]
  lists: OwnList[]
  settings: Partial<is.Settings>
  /** The further records, by the name of their list. */
  records: Record<string, unknown[]>
}

const Ours = v.looseObject({ format: v.literal(BACKUP.format) })
const Newer = v.object({ version: is.integer(BACKUP.version + 1, Infinity) })
const Body = v.object({
  version: v.literal(BACKUP.version),
  plays: v.array(v.unknown()),
  mostGuesses: v.fallback(is.integer(MOST_GUESSES, Infinity), MOST_GUESSES),
  [RIVAL_DUELS]: v.nullish(v.array(v.unknown()), []),
  lists: v.nullish(v.array(v.unknown()), []),
  settings: v.fallback(v.record(v.string(), v.unknown()), {}),
})
const Records = v.object(
  Object.fromEntries(RECORD_KINDS.map(({ list, schema }) => [list, v.nullish(v.array(schema), [])])),
)
const List = v.object({
  id: v.pipe(
    is.ListId,
    v.check((id) => !isBundled(id) && asStored(id) === id),
  ),
  name: is.ListName,
  length: is.integer(WORD_LENGTHS.shortest, WORD_LENGTHS.longest),
  bundled: v.nullish(v.picklist(BUNDLED_LISTS), null),
  words: v.array(v.string()),
  extras: v.optional(ListExtras),
})

function whyNotJson(text: string, { message }: Error): BackupRefusal {
  if (text.startsWith(CSV_COLUMNS.slice(0, 2).join())) return { code: 'backupIsCsv' }
  if (!text.startsWith('{') && !text.includes(`"${BACKUP.format}"`)) return { code: 'notBackup' }
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? (/end of/.test(message) ? Infinity : 0))
  if (position >= text.length) return { code: 'backupCutOff' }
  // The message can quote several lines of the file.
  return { code: 'backupSyntax', detail: message.replace(/[\s\p{Cc}]+/gu, ' ') }
}

function parseJson(text: string): Result<unknown, BackupRefusal> {
  try {
    return accept(JSON.parse(text))
  } catch (error) {
    return refuse(whyNotJson(text, error as Error))
  }
}

function readPlays(records: unknown[], mostGuesses: number): Result<Play[], BackupRefusal> {
  const plays: Play[] = []
  for (const [index, record] of records.entries()) {
    const read = readRecord(record, mostGuesses)
    const id: unknown = Object(record).id
    const shownId = typeof id === 'string' ? id.slice(0, 60) : undefined
    if (!read.ok) return refuse({ code: 'badPlay', number: index + 1, id: shownId, fault: read.refusal })
    if (read.value.guesses.length > 0) plays.push(read.value)
  }
  return accept(plays)
}

function readList(value: unknown): Result<OwnList, FieldFault> {
  const { success, output, issues } = v.safeParse(List, value, { abortEarly: true })
  if (!success) return refuse(fieldFault(issues[0], 'list'))
  const fits = (tiles: string[]): boolean => tiles.length === output.length && tiles.every(isLetter)
  const composed = output.words.map((word) => word.normalize('NFC'))
  const misfit = composed.find((word) => !fits(spell(word)))
  if (misfit !== undefined)
    return refuse({ code: 'badField', field: 'words', value: JSON.stringify(misfit).slice(0, 60) })
  return accept({ ...output, words: [...new Map(composed.map((word) => [keyOf(word), word])).values()] })
}

function readBody(
  body: v.InferOutput<typeof Body>,
  records: Backup['records'],
): Result<Backup, BackupRefusal> {
  const lists: OwnList[] = []
  for (const list of body.lists.map(readList)) {
    if (!list.ok) return refuse({ code: 'badList', number: lists.length + 1, fault: list.refusal })
    lists.push(list.value)
  }
  const plays = readPlays([...body.plays, ...body[RIVAL_DUELS]], body.mostGuesses)
  return plays.ok
    ? accept({ plays: plays.value, lists, settings: validSettings(body.settings), records })
    : plays
}

export function parseBackup(text: string): Result<Backup, BackupRefusal> {
  if (text.trim() === '') return refuse({ code: 'fileEmpty' })
  const json = parseJson(text.trim())
  if (!json.ok) return json
  if (!v.is(Ours, json.value)) return refuse({ code: 'notBackup' })
  if (v.is(Newer, json.value)) return refuse({ code: 'backupNewer', version: json.value.version })
  const body = v.safeParse(Body, json.value, { abortEarly: true })
  if (!body.success) return refuse({ code: 'badBackup', fault: fieldFault(body.issues[0], 'backup') })
  const records = v.safeParse(Records, json.value, { abortEarly: true })
  if (!records.success) return refuse({ code: 'badBackup', fault: fieldFault(records.issues[0], 'backup') })
  return readBody(body.output, records.output)
}
