import type { Clue } from '../../clues/marks'
import { scoreOfFeedback } from '../position/scores'
import type { Turn } from './turn'

export const EVEN_LUCK = 50

/** The share of the candidates that would have left more to do, with ties counting half. */
export function luckIn({ judged, sizes }: Turn, { feedback }: Clue): number {
  const { coding } = judged.lexicon
  const [count, score] = [judged.candidates.length, scoreOfFeedback(coding, feedback)]
  if (count === 0) return EVEN_LUCK
  // No candidate gives this feedback, so the secret is a rare word: the worst that could happen.
  if (!sizes[score]) return 0
  const left = (other: number): number => (other === coding.win ? 0 : sizes[other])
  const halves = sizes.reduce(
    (sum, size, other) => sum + size * (Math.sign(left(other) - left(score)) + 1),
    0,
  )
  return Math.round((EVEN_LUCK * halves) / count)
}
