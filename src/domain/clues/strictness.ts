import { Mark, type Clue } from './marks'
import type { BrokenClue } from '../play/refusal'
import { countOf, spell } from './spelling'

/** From the most relaxed to the strictest. */
export const STRICTNESSES = ['normal', 'hard', 'strict'] as const
export type Strictness = (typeof STRICTNESSES)[number]

/** A game without this option never binds the player to its clues, and nor do boards whose clues would clash. */
export function strictnessOf(rules: { game: string; strictness?: Strictness; boards?: number }): Strictness {
  return rules.boards ? 'normal' : (rules.strictness ?? 'normal')
}

export function hasStrictness(rules: object): boolean {
  return 'strictness' in rules && !('boards' in rules && rules.boards)
}

export function withStrictness<R extends object>(rules: R, strictness: Strictness): R {
  return hasStrictness(rules) ? { ...rules, strictness } : rules
}

/** An earlier guess and its marks, tile by tile. */
type Row = { letter: string; mark: Mark }[]
type Check = (row: Row, guess: string[]) => BrokenClue | undefined

function revealed(row: Row, letter: string): number {
  return row.filter((tile) => tile.letter === letter && tile.mark !== Mark.MISMATCHED).length
}

const greensStay: Check = (row, guess) => {
  const index = row.findIndex(({ letter, mark }, place) => mark === Mark.MATCHED && guess[place] !== letter)
  return index < 0 ? undefined : { code: 'keepPlace', letter: row[index].letter, place: index + 1 }
}

const revealedReturn: Check = (row, guess) => {
  const tile = row.find(({ letter }) => countOf(guess, letter) < revealed(row, letter))
  return tile && { code: 'useLetter', letter: tile.letter, count: revealed(row, tile.letter) }
}

const greysStayOut: Check = (row, guess) => {
  const greys = row.filter(({ mark }) => mark === Mark.MISMATCHED)
  const tile = greys.find(({ letter }) => countOf(guess, letter) > revealed(row, letter))
  return tile && { code: 'tooManyCopies', letter: tile.letter, count: revealed(row, tile.letter) }
}

const missesMove: Check = (row, guess) => {
  const index = row.findIndex(({ letter, mark }, place) => mark !== Mark.MATCHED && guess[place] === letter)
  return index < 0 ? undefined : { code: 'notInPlace', letter: row[index].letter, place: index + 1 }
}

const CHECKS: Record<Strictness, Check[]> = {
  normal: [],
  hard: [greensStay, revealedReturn],
  strict: [greensStay, revealedReturn, greysStayOut, missesMove],
}

function rowOf({ guess, feedback }: Clue): Row {
  if (feedback.kind !== 'marks') return []
  return spell(guess).map((letter, place) => ({ letter, mark: feedback.marks[place] }))
}

/** The first clue that `guess` breaks at this strictness. */
export function brokenClue(
  strictness: Strictness,
  clues: readonly Clue[],
  guess: string,
): BrokenClue | undefined {
  const tiles = spell(guess)
  return CHECKS[strictness].flatMap((check) => clues.map((clue) => check(rowOf(clue), tiles))).find(Boolean)
}

const WORST_FIRST: Mark[] = [Mark.MISMATCHED, Mark.EXIST, Mark.MATCHED]

/** A count marks no tile, unless it is “nothing”, which rules them all out. */
function markedTiles(clue: Clue): Row {
  const { guess, feedback } = clue
  const isNothing = feedback.kind === 'count' && feedback.strikes + feedback.balls === 0
  return isNothing ? spell(guess).map((letter) => ({ letter, mark: Mark.MISMATCHED })) : rowOf(clue)
}

/** The best mark that each letter ever got. */
export function keyMarks(clues: readonly Clue[]): Record<string, Mark> {
  const tiles = clues
    .flatMap(markedTiles)
    .sort((a, b) => WORST_FIRST.indexOf(a.mark) - WORST_FIRST.indexOf(b.mark))
  return Object.fromEntries(tiles.map(({ letter, mark }) => [letter, mark]))
}
