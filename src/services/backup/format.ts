import * as v from 'valibot'
import { copyOf, saltOf, Tags, type Entry, type Shown } from '../store/merge'
import type { Offered } from '../store/records'

export const BACKUP = { format: 'full-count', version: 1 } as const

/** The list of duels against a person. An older reader would refuse them among `plays`. */
export const RIVAL_DUELS = 'duels'

/** When each setting was chosen. */
export const CHOSEN = 'chosen'

/**
 * What a merge needs to know of an item besides its value. A second copy is written as the player sees it, so that any
 * reader can tell the two apart, and `was` has its id and name as a copy of the first.
 */
const Lineage = v.partial(
  v.object({
    replaces: Tags,
    salt: v.pipe(v.string(), v.regex(/^[\w-]{4}$/)),
    was: v.partial(v.object({ id: v.string(), name: v.string() })),
  }),
)
type Lineage = v.InferOutput<typeof Lineage>

export function itemOf<Value>({ value, copy, entry }: Shown<Value> & { entry: Entry<Value> }): Value {
  const [shown, own] = [Object(value), Object(copy.value)]
  const changed = ['id', 'name'].filter((field) => shown[field] !== own[field])
  const lineage: Lineage = {
    replaces: entry.replaced,
    salt: saltOf(copy) || undefined,
    was: changed.length > 0 ? Object.fromEntries(changed.map((field) => [field, own[field]])) : undefined,
  }
  return Object.values(lineage).some(Boolean) ? { ...value, lineage } : value
}

/** A lineage that makes no sense is ignored, which at worst keeps a copy too many. */
function lineageOf(item: unknown): Lineage {
  const { lineage } = Object(item)
  return lineage && v.is(Lineage, lineage) ? lineage : {}
}

/** The item as it was stored, to be checked. */
export function valueOfItem(item: unknown): unknown {
  const { was } = lineageOf(item)
  return was ? { ...Object(item), ...v.parse(Lineage, { was }).was } : item
}

export function offerOf<Value>(item: unknown, checked: Value): Offered<Value> {
  const { salt, replaces } = lineageOf(item)
  return { copy: copyOf(checked, salt), replaced: replaces }
}
