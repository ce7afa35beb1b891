import type { Lexicon } from './lexicon'
import type { Situation } from './situation'

const MOST_KEPT = 10_000

function nameOf({ strictness, turns, clues }: Situation): string {
  return `${strictness} ${turns} ${clues.map(({ guess, score }) => `${guess.join()}=${score}`).join(' ')}`
}

/** Whole answers about positions. It keeps no half-done search, so it changes only how soon an answer comes. */
export class AnswerCache<Answer extends object> {
  private readonly byLexicon = new WeakMap<Lexicon, Map<string, Answer>>()

  /** `answer` must follow from the situation and the question alone. */
  get(situation: Situation, question: string, answer: () => Answer): Answer {
    const answers = this.byLexicon.get(situation.lexicon) ?? new Map<string, Answer>()
    const key = `${nameOf(situation)} ${question}`
    const found = answers.get(key) ?? answer()
    if (answers.size >= MOST_KEPT) answers.clear()
    this.byLexicon.set(situation.lexicon, answers.set(key, found))
    return found
  }
}
