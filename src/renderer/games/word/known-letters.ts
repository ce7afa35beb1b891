import { Mark, marksOf, type Clue } from '../../../domain/clues/marks'
import { countOf, spell } from '../../../domain/clues/spelling'

/* The board's marks, gathered by place and by letter. Nothing here is more than the rows already show. */

function rowsOf(clues: readonly Clue[]): { letter: string; mark: Mark }[][] {
  return clues.map((clue) =>
    spell(clue.guess).map((letter, place) => ({ letter, mark: marksOf(clue)[place] })),
  )
}

/** The letter found for each place, or an empty string. */
export function placedLetters(clues: readonly Clue[], length: number): string[] {
  const rows = rowsOf(clues)
  return Array.from(
    { length },
    (_, place) => rows.find((row) => row[place].mark === Mark.MATCHED)?.[place].letter ?? '',
  )
}

/** Each letter of which some row lit more copies than have found their place, and where it could still go. */
export function looseLetters(clues: readonly Clue[], length: number): { letter: string; open: boolean[] }[] {
  const [rows, placed] = [rowsOf(clues), placedLetters(clues, length)]
  const loose = rows.flatMap((row) => {
    const lit = row.filter(({ mark }) => mark !== Mark.MISMATCHED).map(({ letter }) => letter)
    return lit.filter((letter) => countOf(lit, letter) > countOf(placed, letter))
  })
  return [...new Set(loose)].map((letter) => ({
    letter,
    open: placed.map((found, place) => !found && rows.every((row) => row[place].letter !== letter)),
  }))
}
