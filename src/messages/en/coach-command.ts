import type { Verdict } from '../../domain/coach'
import { capitals, grouped } from '../wording'

function estimate(exact: boolean): string {
  return exact ? '' : ' (an estimate)'
}

/** What `full-count coach` and `full-count review` print. Scripts may read the first, so its lines never change. */
export const coachCommand = {
  remaining: (count: number): string =>
    count === 1 ? 'Only 1 candidate is left.' : `${grouped(count)} candidates are left.`,
  best: (guess: string, expected: string, exact: boolean): string =>
    `Best guess: ${capitals(guess)}. Guesses to go with it, on average: ${expected}${estimate(exact)}.`,
  rare: 'No familiar word fits, so the coach has moved on to rare words.',
  noAdvice: 'It names only familiar words, and none of those would help here.',

  unlisted: 'This is not in the word list, but it is reviewed all the same.',
  verdict: {
    best: 'best',
    good: 'good',
    inaccuracy: 'inaccuracy',
    mistake: 'mistake',
    blunder: 'blunder',
  } satisfies Record<Verdict, string>,
  figures: (skill: number | null, luck: number): string => `skill ${skill ?? 'none'}, luck ${luck}`,
  slower: (guesses: string, best: string): string =>
    `On average ${guesses} guesses slower than ${capitals(best)}.`,
  riskier: (percent: number, best: string, bestPercent: number): string =>
    `The chance of losing was ${percent}%, and with ${capitals(best)} ${bestPercent}%.`,
  left: (words: string[], more: number): string =>
    `Left: ${words.map((word) => capitals(word)).join(', ')}${more > 0 ? ` and ${grouped(more)} more` : ''}.`,
  overall: (figures: string): string => `Overall: ${figures}.`,
  turningPoint: (turn: number, guess: string): string =>
    `The turning point was guess ${turn}, ${capitals(guess)}.`,
}
