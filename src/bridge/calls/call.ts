import * as v from 'valibot'

/** What the gate does around a call's handler. */
export interface Traits {
  /** The handler is one transaction, which is committed before the reply. It can't be async. */
  writes?: true
  /** It changes the history, the lists or the settings, so pages are told: the calling one too, if it changes much. */
  tells?: 'others' | 'all'
  /** The player is at a board, so work in the background waits. */
  playing?: true
  /** It must work when the database can't be opened. */
  storeless?: true
  /** It searches, or has a file, so only its own steps in the store are tried again, with `context.retry`. */
  slow?: true
}

export interface Call<Entries extends v.ObjectEntries = v.ObjectEntries, Reply = unknown> extends Traits {
  input: v.StrictObjectSchema<Entries, undefined>
  /** Never set: it only carries the type. */
  reply?: () => Reply
}

export type InputOf<C extends Call> = v.InferOutput<C['input']>
export type OutputOf<C extends Call> = ReturnType<NonNullable<C['reply']>>

/** A call is the schema of its argument, the type of its reply, and its traits. */
export function gives<Reply>(
  shared?: Traits,
): <Entries extends v.ObjectEntries>(entries: Entries, traits?: Traits) => Call<Entries, Reply> {
  return (entries, traits) => ({ ...shared, ...traits, input: v.strictObject(entries) })
}

export const nothing = gives<void>()
