import * as v from 'valibot'
import { languageTag } from '../../domain/lists/languages'
import { LONGEST_MEANING } from '../../domain/lists/own-list'

const ByWord = v.record(v.string(), v.pipe(v.string(), v.maxLength(2 * LONGEST_MEANING)))

/** What an own list may carry besides its words. It is stored and backed up as one JSON. */
export const ListExtras = v.partial(
  v.looseObject({
    language: v.pipe(
      v.string(),
      v.check((tag) => languageTag(tag) === tag),
    ),
    ignoreAccents: v.boolean(),
    spellings: ByWord,
    meanings: ByWord,
    /** In milliseconds since 1970. Of two copies of a list, the one edited last is kept. */
    editedAt: v.pipe(v.number(), v.finite()),
  }),
)
export type ListExtras = v.InferOutput<typeof ListExtras>
