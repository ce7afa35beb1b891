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
