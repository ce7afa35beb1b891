import { Mark, score } from './marks'
import { countOf } from './spelling'

/** The secrets that would give a guess the same marks. */
interface Hiding {
  size: number
  marks: readonly Mark[]
}

const LEAST_TELLING_FIRST = [Mark.MISMATCHED, Mark.EXIST, Mark.MATCHED]

function rankOf({ size, marks }: Hiding): number[] {
  const inOrder = marks.map((mark) => LEAST_TELLING_FIRST.indexOf(mark))
  return [-size, countOf(marks, Mark.MATCHED), countOf(marks, Mark.EXIST), ...inOrder]
}

/** Where a secret that dodges goes: the most words, then the fewest greens, the fewest yellows, and the dullest marks from the left. */
export function bestHiding<Group extends Hiding>(groups: readonly Group[]): Group {
  return groups.reduce((best, group) => {
    const bests = rankOf(best)
    return (rankOf(group)
      .map((value, at) => value - bests[at])
      .find(Boolean) ?? 0) < 0
      ? group
      : best
  })
}

/** Those of `words` that a secret which dodges can still hide among after `guess`. */
export function hidingAfter(words: readonly string[], guess: string): string[] {
  const groups = new Map<string, Hiding & { words: string[] }>()
  for (const word of words) {
    const marks = score(word, guess)
    const group = groups.get(marks.join('')) ?? { size: 0, marks, words: [] }
    group.size = group.words.push(word)
    groups.set(marks.join(''), group)
  }
  return bestHiding([...groups.values()]).words
}
