import * as v from 'valibot'
import type { BackupRefusal } from '../../bridge/problems'
import * as is from '../../bridge/schemas'
import type { Play } from '../../domain/play'
import { accept, refuse, type Result } from '../../domain/result'
import { BUNDLED_LISTS, isBundled, WORD_LENGTHS } from '../../domain/rules'
import { isLetter, keyOf, spell } from '../../domain/spelling'
import type { OwnList } from '../store/lists'
import { validSettings } from '../store/settings'
import { CSV_COLUMNS } from './csv'
import { BACKUP } from './format'
import { readRecord } from './record'

export interface Backup {
  plays: Play[]
  lists: OwnList[]
  settings: Partial<is.Settings>
}

const Header = v.looseObject({ format: v.literal(BACKUP.format), version: is.integer(1, Infinity) })
const Body = v.object({
  plays: v.array(v.unknown()),
  lists: v.nullish(v.array(v.unknown()), []),
  settings: v.fallback(v.record(v.string(), v.unknown()), {}),
})
const List = v.object({
  id: is.ListId,
  name: is.ListName,
  length: is.integer(WORD_LENGTHS.shortest, WORD_LENGTHS.longest),
  bundled: v.nullish(v.picklist(BUNDLED_LISTS), null),
  words: v.array(v.string()),
})

function whyNotJson(text: string, { message }: Error): BackupRefusal {
  if (text.startsWith(CSV_COLUMNS.slice(0, 2).join())) return { code: 'backupIsCsv' }
  if (!text.startsWith('{')) return { code: 'notBackup' }
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? (/end of/.test(message) ? Infinity : 0))
  // A character that was cut in half decodes to a last one that makes no sense.
  return position >= text.length - 1 ? { code: 'backupCutOff' } : { code: 'backupSyntax', detail: message }
}

function parseJson(text: string): Result<unknown, BackupRefusal> {
  try {
    return accept(JSON.parse(text))
  } catch (error) {
    return refuse(whyNotJson(text, error as Error))
  }
}

function readPlays(records: unknown[]): Result<Play[], BackupRefusal> {
  const plays: Play[] = []
  for (const [index, record] of records.entries()) {
    const read = readRecord(record)
    const id: unknown = Object(record).id
    const shownId = typeof id === 'string' ? id.slice(0, 60) : undefined
    if (!read.ok) return refuse({ code: 'badPlay', number: index + 1, id: shownId, fault: read.refusal })
    if (read.value.guesses.length > 0) plays.push(read.value)
  }
  return accept(plays)
}

function readList(value: unknown): OwnList | undefined {
  const { success, output } = v.safeParse(List, value)
  if (!success || isBundled(output.id)) return undefined
  const fits = (tiles: string[]): boolean => tiles.length === output.length && tiles.every(isLetter)
  const words = [...new Map(output.words.map((word) => [keyOf(word), word.normalize('NFC')])).values()]
  return words.map(spell).every(fits) ? { ...output, words } : undefined
}

function readBody(body: v.InferOutput<typeof Body>): Result<Backup, BackupRefusal> {
  const lists = body.lists.map(readList)
  if (lists.includes(undefined)) return refuse({ code: 'badList', number: lists.indexOf(undefined) + 1 })
  const plays = readPlays(body.plays)
  if (!plays.ok) return plays
  return accept({
    plays: plays.value,
    lists: lists.filter((list) => !!list),
    settings: validSettings(body.settings),
  })
}

export function parseBackup(text: string): Result<Backup, BackupRefusal> {
  if (text.trim() === '') return refuse({ code: 'fileEmpty' })
  const json = parseJson(text.trim())
  if (!json.ok) return json
  if (!v.is(Header, json.value)) return refuse({ code: 'notBackup' })
  if (json.value.version > BACKUP.version) return refuse({ code: 'backupNewer', version: json.value.version })
  const body = v.safeParse(Body, json.value)
  return body.success ? readBody(body.output) : refuse({ code: 'notBackup' })
}
