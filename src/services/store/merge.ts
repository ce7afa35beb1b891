import { createHash, randomBytes } from 'node:crypto'
import * as v from 'valibot'

/*
 * The one merge, for imports, the shared folder, recovery and Undo. A change never overwrites: it adds a copy, and
 * names the copies that its maker had seen. Merging takes the union of both, so order, repeats and clocks don't
 * matter. Copies that were made apart all stay, and the kind says which of them show.
 */

/** How the copies of one kind of record are weighed. */
export interface MergeRules<Value> {
  /** The name of its list in a backup, and its kind in the journal. It is released with the first such file. */
  list: string
  /** Its output is plain JSON, and passes it again. */
  schema: v.GenericSchema<unknown, Value>
  idOf(value: Value): string
  /** Of two copies that were made apart, whether `copy` goes before `kept`. It doesn't if they are equal. */
  wins(copy: Value, kept: Value): boolean
  /** For a kind of which several copies can show. Otherwise only the first does. */
  forks?: {
    /** Whether `copy` has all that a player made in `other`. */
    covers(copy: Value, other: Value): boolean
    /** `copy` as it shows beside `first`, with an id of its own that holds `tag`. */
    apart(copy: Value, first: Value, tag: string): Value
  }
  /** For a kind whose later change always `wins`, and that is never deleted: it needn't remember what it replaced. */
  forgets?: true
}

/**
 * A tag is a hash of the value, so that an old backup's copy is known for what it is. A changed copy, or one that came
 * back, has a salt too: a value can be made twice, and must not then pass for the one that was replaced.
 */
export interface Copy<Value> {
  tag: string
  value: Value
}

/** All that is known of one record. A line of the journal is one entry. */
export interface Entry<Value = unknown> {
  kind: string
  id: string
  copies: Copy<Value>[]
  /** The tags of copies that a later one took the place of. */
  replaced?: string[]
  deleted?: string[]
}

/** A value as the player sees it, and the copy behind it. */
export interface Shown<Value> {
  value: Value
  copy: Copy<Value>
}

const HASH_LENGTH = 8
const SALT_LENGTH = 4

export const Tag = v.pipe(v.string(), v.regex(/^[\w-]{8}([\w-]{4})?$/))
export const Tags = v.array(Tag)

export function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
}

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('base64url')
}

export function copyOf<Value>(value: Value, salt = ''): Copy<Value> {
  return { tag: digestOf(value).slice(0, HASH_LENGTH) + salt, value }
}

export function hashOf({ tag }: Copy<unknown>): string {
  return tag.slice(0, HASH_LENGTH)
}

export function saltOf({ tag }: Copy<unknown>): string {
  return tag.slice(HASH_LENGTH)
}

function salted<Value>(copy: Copy<Value>): Copy<Value> {
  return { ...copy, tag: hashOf(copy) + randomBytes(SALT_LENGTH).toString('base64url').slice(0, SALT_LENGTH) }
}

function tagsOf(copies: Copy<unknown>[]): string[] {
  return copies.map(({ tag }) => tag)
}

function inOrder<Value>({ wins }: MergeRules<Value>, copies: Copy<Value>[]): Copy<Value>[] {
  return copies.toSorted(
    (a, b) => Number(wins(b.value, a.value)) - Number(wins(a.value, b.value)) || (a.tag < b.tag ? -1 : 1),
  )
}

function listed(tags: Iterable<string>): string[] | undefined {
  const sorted = [...tags].sort()
  return sorted.length > 0 ? sorted : undefined
}

export function merged<Value>(
  rules: MergeRules<Value>,
  ours: Entry<Value>,
  theirs: Partial<Entry<Value>>,
): Entry<Value> {
  const replaced = new Set([...(ours.replaced ?? []), ...(theirs.replaced ?? [])])
  const deleted = new Set(
    [...(ours.deleted ?? []), ...(theirs.deleted ?? [])].filter((tag) => !replaced.has(tag)),
  )
  const distinct = new Map([...(theirs.copies ?? []), ...ours.copies].map((copy) => [copy.tag, copy]))
  const alive = [...distinct.values()].filter(({ tag }) => !replaced.has(tag) && !deleted.has(tag))
  const [{ kind, id }, copies] = [ours, inOrder(rules, alive)]
  if (rules.forgets) return { kind, id, copies: copies.slice(0, 1) }
  return { kind, id, copies, replaced: listed(replaced), deleted: listed(deleted) }
}

/** The first has the record's own id. A deleted record shows nothing. */
export function shownIn<Value>({ forks }: MergeRules<Value>, { copies }: Entry<Value>): Shown<Value>[] {
  if (!forks || copies.length < 2) return copies.slice(0, 1).map((copy) => ({ value: copy.value, copy }))
  const hides = (one: number, other: number): boolean =>
    forks.covers(copies[one].value, copies[other].value) &&
    (one < other || !forks.covers(copies[other].value, copies[one].value))
  const uncovered = copies.filter((_, at) => !copies.some((__, other) => other !== at && hides(other, at)))
  return uncovered.map((copy, at) => ({
    value: at === 0 ? copy.value : forks.apart(copy.value, uncovered[0].value, hashOf(copy)),
    copy,
  }))
}

/** A player's change. It takes the place of every copy here, or of those that are `seen`. */
export function changedTo<Value>(
  rules: MergeRules<Value>,
  entry: Entry<Value>,
  value: Value,
  seen = entry.copies,
): Entry<Value> {
  const { copies, replaced = [], deleted = [] } = entry
  if (rules.forgets) return merged(rules, entry, { copies: [copyOf(value)] })
  // The same change made twice from the same state is one copy.
  const past = [...tagsOf(copies), ...replaced, ...deleted]
  const copy = copyOf(value, past.length > 0 ? digestOf(past).slice(0, SALT_LENGTH) : '')
  if (seen.length === 1 && hashOf(seen[0]) === hashOf(copy)) return entry
  // Where only one copy can show, one made anew takes the place of the deleted. Otherwise they can come back beside it.
  return merged(rules, entry, {
    copies: [copy],
    replaced: copies.length > 0 || rules.forks ? tagsOf(seen) : deleted,
  })
}

/** Only the copies here are deleted. One that is being made elsewhere will stay. */
export function deletedWhole<Value>(rules: MergeRules<Value>, entry: Entry<Value>): Entry<Value> {
  return merged(rules, entry, { deleted: tagsOf(entry.copies) })
}

/** What is left of a record once its other copies have become records of their own. */
export function reducedTo<Value>(
  rules: MergeRules<Value>,
  entry: Entry<Value>,
  kept: Copy<Value>,
): Entry<Value> {
  return merged(rules, entry, { replaced: tagsOf(entry.copies).filter((tag) => tag !== kept.tag) })
}

/** A merge that a player asked for, to have this copy: if it was deleted, it comes back. */
export function imported<Value>(
  rules: MergeRules<Value>,
  entry: Entry<Value>,
  copy: Copy<Value>,
  replaced: string[] = [],
): Entry<Value> {
  const plain = merged(rules, entry, { copies: [copy], replaced })
  if (plain.copies.length > 0 && !plain.deleted?.includes(copy.tag)) return plain
  return merged(rules, plain, { copies: [salted(copy)], replaced: [copy.tag] })
}

/** The first merge of two histories. Neither had a say in the other until now, so what either shows stays. */
export function united<Value>(
  rules: MergeRules<Value>,
  ours: Entry<Value>,
  theirs: Entry<Value>,
): Entry<Value> {
  const plain = merged(rules, ours, theirs)
  return [ours, theirs]
    .flatMap((entry) => shownIn(rules, entry))
    .filter(({ copy }) => plain.copies.length === 0 || plain.deleted?.includes(copy.tag))
    .reduce((entry, { copy }) => imported(rules, entry, copy), plain)
}
