import * as v from 'valibot'
import type { BackupRefusal } from '../../bridge/calls/backup'
import * as is from '../../bridge/schemas'
import { parseJson, type JsonTooDeep } from '../../domain/json'
import { MOST_GUESSES } from '../../domain/play/play'
import { readRecord, toRecord, type PlayRecord } from '../../domain/play/record'
import { accept, refuse, type Result } from '../../domain/result'
import { LISTS, type OwnList } from '../store/lists'
import { FURTHER_KINDS } from '../store/record-kinds'
import type { Offered } from '../store/records'
import { Chosen, UNDATED, validSettings, type Choice } from '../store/settings'
import { CSV_COLUMNS } from './csv'
import { BACKUP, CHOSEN, offerOf, RIVAL_DUELS, valueOfItem } from './format'

export interface Backup {
  plays: Offered<PlayRecord>[]
  lists: Offered<OwnList>[]
  settings: Choice[]
  /** The further records, by the name of their list. */
  records: Record<string, Offered<unknown>[]>
}

type Read<Value> = Result<Value, BackupRefusal | JsonTooDeep>

const Items = v.nullish(v.array(v.unknown()), [])
const Named = v.fallback(v.record(v.string(), v.unknown()), {})

const Ours = v.looseObject({ format: v.literal(BACKUP.format) })
const Newer = v.object({ version: is.integer(BACKUP.version + 1, Infinity) })
const Body = v.object({
  version: v.literal(BACKUP.version),
  plays: v.array(v.unknown()),
  mostGuesses: v.fallback(is.integer(MOST_GUESSES, Infinity), MOST_GUESSES),
  [RIVAL_DUELS]: Items,
  lists: Items,
  settings: Named,
  [CHOSEN]: Named,
})
type Body = v.InferOutput<typeof Body>
const Further = v.object(
  Object.fromEntries(FURTHER_KINDS.map(({ list, schema }) => [list, v.nullish(v.array(schema), [])])),
)

function whyNotJson(text: string, message: string): BackupRefusal {
  if (text.startsWith(CSV_COLUMNS.slice(0, 2).join())) return { code: 'backupIsCsv' }
  if (!text.startsWith('{') && !text.includes(`"${BACKUP.format}"`)) return { code: 'notBackup' }
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? (/end of/.test(message) ? Infinity : 0))
  if (position >= text.length) return { code: 'backupCutOff' }
  // The message can quote several lines of the file.
  return { code: 'backupSyntax', detail: message.replace(/[\s\p{Cc}]+/gu, ' ') }
}

function readPlays({ plays, [RIVAL_DUELS]: duels, mostGuesses }: Body): Read<Backup['plays']> {
  const offers: Backup['plays'] = []
  for (const [index, item] of [...plays, ...duels].entries()) {
    const read = readRecord(valueOfItem(item), mostGuesses)
    const id: unknown = Object(item).id
    const shownId = typeof id === 'string' ? id.slice(0, 60) : undefined
    if (!read.ok) return refuse({ code: 'badPlay', number: index + 1, id: shownId, fault: read.refusal })
    if (read.value.guesses.length > 0) offers.push(offerOf(item, toRecord(read.value)))
  }
  return accept(offers)
}

function readLists({ lists }: Body): Read<Backup['lists']> {
  const offers: Backup['lists'] = []
  for (const item of lists) {
    const { success, output, issues } = v.safeParse(LISTS.schema, valueOfItem(item), { abortEarly: true })
    if (!success)
      return refuse({ code: 'badList', number: offers.length + 1, fault: is.fieldFault(issues[0], 'list') })
    offers.push(offerOf(item, output))
  }
  return accept(offers)
}

function readFurther(json: Record<string, unknown>): Read<Backup['records']> {
  const { success, output, issues } = v.safeParse(Further, json, { abortEarly: true })
  if (!success) return refuse({ code: 'badBackup', fault: is.fieldFault(issues[0], 'backup') })
  const offersIn = (list: string): Offered<unknown>[] =>
    output[list].map((value, at) => offerOf(Object(json[list])[at], value))
  return accept(Object.fromEntries(FURTHER_KINDS.map(({ list }) => [list, offersIn(list)])))
}

function choicesIn({ settings, [CHOSEN]: chosen }: Body): Choice[] {
  const When = v.fallback(Chosen, { at: UNDATED.inBackup })
  return Object.entries(validSettings(settings)).map(([name, value]) => ({
    name,
    value,
    ...v.parse(When, chosen[name]),
  }))
}

function readBody(json: Record<string, unknown>): Read<Backup> {
  const body = v.safeParse(Body, json, { abortEarly: true })
  if (!body.success) return refuse({ code: 'badBackup', fault: is.fieldFault(body.issues[0], 'backup') })
  const records = readFurther(json)
  if (!records.ok) return records
  const lists = readLists(body.output)
  if (!lists.ok) return lists
  const plays = readPlays(body.output)
  if (!plays.ok) return plays
  return accept({
    plays: plays.value,
    lists: lists.value,
    settings: choicesIn(body.output),
    records: records.value,
  })
}

export function parseBackup(untrimmed: string): Read<Backup> {
  const text = untrimmed.trim()
  if (text === '') return refuse({ code: 'fileEmpty' })
  const json = parseJson(text)
  if (!json.ok)
    return refuse(json.refusal.code === 'notJson' ? whyNotJson(text, json.refusal.detail) : json.refusal)
  if (!v.is(Ours, json.value)) return refuse({ code: 'notBackup' })
  if (v.is(Newer, json.value)) return refuse({ code: 'backupNewer', version: json.value.version })
  return readBody(json.value)
}
