/** Endings that a longer form of a word drops: bake, baking; tidy, tidily. */
const DROPPED = /(?<=.{3})[ey]$/

/** A word's meaning, fit to be a hint: each word in it that holds the word or its stem is blanked out. */
export function withoutTheWord(meaning: string, word: string): string {
  const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  const [whole, stem] = [plain(word), plain(word).replace(DROPPED, '')]
  const tells = (part: string): boolean => plain(part).includes(whole) || plain(part).startsWith(stem)
  return meaning.replace(/[\p{L}\p{M}]+/gu, (part) => (tells(part) ? '___' : part))
}
