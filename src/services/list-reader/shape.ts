import { isPlayable, type Word } from './word'

/** What most of a file's words are like. */
export interface Shape {
  script: string
  length: number
  lengths: { length: number; count: number }[]
}

function countBy<Key>(words: Word[], keyFor: (word: Word) => Key): [Key, number][] {
  const counts = new Map<Key, number>()
  for (const word of words) counts.set(keyFor(word), (counts.get(keyFor(word)) ?? 0) + 1)
  return [...counts]
}

/** The playable ones among these, each once. */
export function distinctWords(words: (Word | undefined)[]): Word[] {
  const seen = new Set<string>()
  return words.filter(isPlayable).filter(({ key }) => !seen.has(key) && seen.add(key))
}

/** Of two scripts as common, the first wins. Of two lengths, the one nearer to the bundled list's. */
export function shapeOf(candidates: (Word | undefined)[]): Shape | undefined {
  const words = distinctWords(candidates)
  if (words.length === 0) return undefined
  const [[script]] = countBy(words, (word) => word.script).sort(([, a], [, b]) => b - a)
  const inScript = words.filter((word) => word.script === script)
  const lengths = countBy(inScript, (word) => word.length)
    .map(([length, count]) => ({ length, count }))
    .sort((a, b) => a.length - b.length)
  const distance = (length: number): number => Math.abs(length - (script === 'hangul' ? 6 : 5))
  const [{ length }] = [...lengths].sort(
    (a, b) => b.count - a.count || distance(a.length) - distance(b.length),
  )
  return { script, length, lengths }
}

export function fits(word: Word | undefined, shape: Shape | undefined): boolean {
  return word !== undefined && word.script === shape?.script && word.length === shape.length
}
