import { countOf, spell } from './spelling'

export const Mark = { MATCHED: 'G', EXIST: 'Y', MISMATCHED: '-' } as const
export type Mark = (typeof Mark)[keyof typeof Mark]

/** Baseball's feedback: the marks with their places hidden. */
export interface Count {
  strikes: number
  balls: number
}

/** What the player learns from one guess. */
export type Feedback = ({ kind: 'count' } & Count) | { kind: 'marks'; marks: Mark[] }

export interface Clue {
  guess: string
  feedback: Feedback
}

/** Greens first; then, from the left, yellow while the secret has an unmatched copy left. */
export function score(secret: string, guess: string): Mark[] {
  const [hidden, shown] = [spell(secret), spell(guess)]
  const spare = hidden.filter((tile, place) => tile !== shown[place])
  return shown.map((tile, place) => {
    if (tile === hidden[place]) return Mark.MATCHED
    return take(spare, tile) ? Mark.EXIST : Mark.MISMATCHED
  })
}

function take(tiles: string[], tile: string): boolean {
  const index = tiles.indexOf(tile)
  if (index >= 0) tiles.splice(index, 1)
  return index >= 0
}

/** A count is the marks with their places hidden. */
export function feedbackOf(kind: Feedback['kind'], marks: Mark[]): Feedback {
  if (kind === 'marks') return { kind, marks }
  return { kind, strikes: countOf(marks, Mark.MATCHED), balls: countOf(marks, Mark.EXIST) }
}

/** Feedback as the command line writes it: `1S0B` or `-YY-Y`. Equal feedback has equal notation. */
export function notation(feedback: Feedback): string {
  return feedback.kind === 'count' ? `${feedback.strikes}S${feedback.balls}B` : feedback.marks.join('')
}

/** A count has no places, so its strikes come first and then its balls. */
export function marksOf({ guess, feedback }: Clue): Mark[] {
  if (feedback.kind === 'marks') return feedback.marks
  const { strikes, balls } = feedback
  return spell(guess).map((_, place) => {
    if (place < strikes) return Mark.MATCHED
    return place < strikes + balls ? Mark.EXIST : Mark.MISMATCHED
  })
}
