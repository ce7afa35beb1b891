import type { WordList } from './arrange'
import type { Zipf } from './frequencies'

/** What a bundled list is made from. The order of its words doesn't matter. */
export interface Recipe extends WordList {
  /** The coach's words, to which the answers are added, and the frequencies that order them. */
  familiar?: { words: string[]; zipf: Zipf }
  /** The lines of definitions.tsv, given the final answers and familiar words. */
  define?: (answers: string[], familiar: string[]) => string[]
}
