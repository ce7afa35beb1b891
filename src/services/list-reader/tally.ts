import type { ListReading, SkipReason } from '../../domain/lists/list-reading'
import type { Entry } from './lines'
import { shapeOf } from './shape'
import { isPlayable, wordIn, type Word } from './word'

const LINES_SHOWN = 5

type Skipped = ListReading['skipped']

function noteSkip(skipped: Skipped, reason: SkipReason, line: number): void {
  const known = skipped.find((skip) => skip.reason === reason)
  const skip = known ?? { reason, count: 0, lines: [] }
  if (!known) skipped.push(skip)
  skip.count++
  if (skip.lines.length < LINES_SHOWN && skip.lines.at(-1) !== line) skip.lines.push(line)
}

/** Sorts every entry into the list or a reason for skipping it. Undefined if the list would be empty. */
export function tally(entries: Entry[], chosenLength: number | undefined): ListReading | undefined {
  const found = entries.map((entry) => (entry.heading ? undefined : wordIn(entry.text)))
  const shape = shapeOf(found)
  if (!shape) return undefined
  const length = chosenLength ?? shape.length
  const kept = new Map<string, string>()
  const skipped: Skipped = []

  const faultOf = (word: Word): SkipReason | undefined => {
    if (word.script !== shape.script) return 'otherScript'
    if (word.length !== length || !isPlayable(word)) return 'length'
    return kept.has(word.key) ? 'repeat' : undefined
  }
  entries.forEach(({ heading, line }, at) => {
    const word = found[at]
    if (!word) return noteSkip(skipped, heading ? 'heading' : 'notLetters', line)
    const fault = faultOf(word)
    if (fault) return noteSkip(skipped, fault, line)
    kept.set(word.key, word.text)
  })
  return kept.size > 0 ? { words: [...kept.values()], length, lengths: shape.lengths, skipped } : undefined
}
