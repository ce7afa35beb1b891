import * as v from 'valibot'

/** What an own list may carry besides its words. It is stored and backed up as one JSON. */
export const ListExtras = v.looseObject({})
export type ListExtras = v.InferOutput<typeof ListExtras>
