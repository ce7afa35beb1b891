import { Mark, marksOf, type Clue } from './marks'
import { spell } from './spelling'
import { keyMarks } from './strictness'

/* Several boards share every guess. Their secrets are stored as one, between commas, and a clue's marks run on from board to board. */

export function secretsIn(secret: string): string[] {
  return secret.split(',')
}

export function asOneSecret(secrets: readonly string[]): string {
  return secrets.join(',')
}

export function shownSecret(secret: string): string {
  return secretsIn(secret).join(', ')
}

function solves(clue: Clue): boolean {
  return marksOf(clue).every((mark) => mark === Mark.MATCHED)
}

function onEachBoard({ guess, feedback }: Clue): Clue[] {
  if (feedback.kind !== 'marks') return [{ guess, feedback }]
  const { length } = spell(guess)
  const marksOn = (board: number): Mark[] => feedback.marks.slice(board * length, (board + 1) * length)
  return Array.from({ length: feedback.marks.length / length }, (_, board) => ({
    guess,
    feedback: { kind: 'marks', marks: marksOn(board) },
  }))
}

/** Each board's own clues. A solved board takes no more. Without `count`, the clues say how many boards there are. */
export function boardsOf(
  clues: readonly Clue[],
  count = clues[0] ? onEachBoard(clues[0]).length : 1,
): Clue[][] {
  if (count === 1) return [[...clues]]
  const rows = clues.map(onEachBoard)
  return Array.from({ length: count }, (_, board) => {
    const own = rows.map((row) => row[board])
    return own.slice(0, own.findIndex(solves) + 1 || undefined)
  })
}

export function isSolvedBoard(clues: readonly Clue[]): boolean {
  return clues.some(solves)
}

/** The number of the guess that solved the last board, or `undefined` while any is open. */
export function turnsToWin(clues: readonly Clue[]): number | undefined {
  const turns = boardsOf(clues).map((board) => board.findIndex(solves) + 1)
  return turns.includes(0) ? undefined : Math.max(...turns)
}

/** Each board's best mark for each letter. A solved board has none. */
export function keyMarksOnBoards(clues: readonly Clue[], count: number): Record<string, Mark>[] {
  return boardsOf(clues, count).map((board) => (count > 1 && isSolvedBoard(board) ? {} : keyMarks(board)))
}

/** A play in small: its last rows, or of several boards, the latest row of each. */
export function smallGridOf(clues: readonly Clue[], most: number): Mark[][] {
  const boards = boardsOf(clues)
  return (boards.length === 1 ? clues.slice(-most) : boards.flatMap((board) => board.slice(-1))).map(marksOf)
}
