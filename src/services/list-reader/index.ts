import { LIST_LIMIT_MB } from '../../bridge/limits'
import type { ListReading, ListRefusal } from '../../domain/lists/list-reading'
import { accept, refuse, type Result } from '../../domain/result'
import { decodeText } from './decode'
import { fieldsOf, isJson, jsonEntries } from './json'
import { HEADING_LINES, linesOf, plainText, type Entry } from './lines'
import { looseEntries } from './loose'
import { MEGABYTE, readBounded } from './read-file'
import { tableEntries } from './table'
import { tally } from './tally'

const MOST_ENTRIES = 500_000

/** Undefined as soon as there are too many, so a huge file is never worked through. */
function atMost<Item>(limit: number, items: Iterable<Item>): Item[] | undefined {
  const taken: Item[] = []
  for (const item of items) if (taken.push(item) > limit) return undefined
  return taken
}

function entriesOf(text: string): Entry[] | undefined {
  if (isJson(text)) {
    // An entry may come with a few other fields.
    const fields = atMost(4 * MOST_ENTRIES, fieldsOf(text))
    return fields && jsonEntries(fields)
  }
  const lines = atMost(MOST_ENTRIES + HEADING_LINES, linesOf(text))
  if (!lines?.length) return lines
  return tableEntries(lines) ?? atMost(MOST_ENTRIES + HEADING_LINES, looseEntries(lines))
}

/** Reads a player's own list. Without a length, the file's commonest is taken. */
export function readList(bytes: Uint8Array, length?: number): Result<ListReading, ListRefusal> {
  if (bytes.length > LIST_LIMIT_MB * MEGABYTE) return refuse({ code: 'fileTooLarge', limitMb: LIST_LIMIT_MB })
  const text = decodeText(bytes)
  if (text === undefined) return refuse({ code: 'fileBinary' })
  if (text.trim() === '') return refuse({ code: 'fileEmpty' })
  const entries = entriesOf(plainText(text))
  if (!entries || entries.filter((entry) => !entry.heading).length > MOST_ENTRIES) {
    return refuse({ code: 'tooManyEntries', limit: MOST_ENTRIES })
  }
  const reading = tally(entries, length)
  return reading ? accept(reading) : refuse({ code: 'noUsableWord' })
}

export function readListFile(path: string, length?: number): Result<ListReading, ListRefusal> {
  const bytes = readBounded(path, LIST_LIMIT_MB)
  return bytes.ok ? readList(bytes.value, length) : bytes
}
