import { closeSync, existsSync, openSync, readdirSync, readSync, statSync, unlinkSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import * as v from 'valibot'
import { parseJson } from '../../domain/json'
import { attempt, ProblemError } from '../problem-error'
import { EXTENSION, JOURNAL, journalFolder } from '../store/journal'
import { lockPath } from '../store/guards'
import { isSound, jsonIn, valueIn } from '../store/lines'
import { Tag, Tags, type Entry } from '../store/merge'
import { KINDS } from '../store/record-kinds'
import { UNFINISHED } from '../whole-file'

/* Reads a shared folder, where any file can be half copied, somebody else's, or of a newer version. */

const LONGEST_HEADER_BYTES = 16_384
const Name = v.pipe(v.string(), v.maxLength(300))

/** The first line of a file. */
export const Header = v.object({
  /** Every id of the player's history, and their name if they have one. */
  identities: v.pipe(v.array(Name), v.minLength(1)),
  player: v.optional(Name),
  plays: v.pipe(v.number(), v.safeInteger()),
  computer: v.object({ id: Name, name: Name }),
  /** When it was written, in milliseconds since 1970 by its computer's clock. */
  at: v.pipe(v.number(), v.minValue(0)),
  /** How many follow, so that a file cut between two lines is known to lack some. */
  lines: v.number(),
})
export type Header = v.InferOutput<typeof Header>

const Ours = v.object({ format: v.literal(JOURNAL.format), version: v.number() })

export interface SharedFile {
  name: string
  /** Differs once the file has changed. A placeholder has none. */
  stamp?: string
  bytes: number
  mtimeMs: number
}

/** What iCloud Drive leaves in the place of a file that is only in the cloud. */
const PLACEHOLDER = /^\.(.+)\.icloud$/

export function describeFile(folder: string, name: string): SharedFile | undefined {
  const stats = attempt(() => statSync(join(folder, name)))
  if (!stats?.isFile()) return undefined
  const { size: bytes, mtimeMs } = stats
  const absent = PLACEHOLDER.exec(name)?.[1]
  return absent ? { name: absent, bytes, mtimeMs } : { name, stamp: `${bytes} ${mtimeMs}`, bytes, mtimeMs }
}

export function deleteFile(folder: string, name: string): void {
  for (const form of [name, `.${name}.icloud`]) attempt(() => unlinkSync(join(folder, form)))
}

/** A sync program adds to the name of a conflicted copy, before or after its ending. */
export function mayBeOurs(name: string): boolean {
  return (
    name.includes('full-count-') &&
    name.includes(EXTENSION) &&
    !name.endsWith(UNFINISHED) &&
    (!name.startsWith('.') || PLACEHOLDER.test(name))
  )
}

export function filesOf(folder: string): SharedFile[] {
  const names = attempt(() => readdirSync(folder))
  if (!names) throw new ProblemError({ code: 'sharedFolderMissing', folder })
  // A journal takes in every file that lies in it, whoever's that is.
  if (resolve(folder) === journalFolder(dirname(folder)) && existsSync(lockPath(dirname(folder))))
    throw new ProblemError({ code: 'ownDatabase' })
  return names.filter(mayBeOurs).flatMap((name) => describeFile(folder, name) ?? [])
}

function firstLineOf(path: string): string {
  const [bytes, descriptor] = [Buffer.alloc(LONGEST_HEADER_BYTES), openSync(path, 'r')]
  try {
    return bytes.toString('utf8', 0, readSync(descriptor, bytes)).split('\n', 1)[0].trim()
  } finally {
    closeSync(descriptor)
  }
}

/** `undefined` for a stranger's file, and for one that hasn't arrived yet. */
export function headerOf(path: string): Header | 'newer' | undefined {
  const line = attempt(() => firstLineOf(path)) ?? ''
  const value: unknown = isSound(line) ? attempt(() => valueIn(line)) : undefined
  if (!v.is(Ours, value)) return undefined
  return value.version > JOURNAL.version ? 'newer' : attempt(() => v.parse(Header, value))
}

const Entries = v.variant(
  'kind',
  KINDS.map(({ list, schema, idOf }) =>
    v.pipe(
      v.object({
        kind: v.literal(list),
        id: v.string(),
        copies: v.array(v.object({ tag: Tag, value: schema })),
        replaced: v.optional(Tags),
        deleted: v.optional(Tags),
      }),
      v.check(({ id, copies }) => copies.every(({ value }) => idOf(value) === id)),
    ),
  ),
)

/** Checks a sound line as an import checks a backup. One that fails is taken for a newer version's. */
export function entryIn(line: string): Entry | undefined {
  const json = parseJson(jsonIn(line))
  return json.ok ? attempt(() => v.parse(Entries, json.value, { abortEarly: true })) : undefined
}
