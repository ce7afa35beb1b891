import { Mark, type Clue, type Count } from '../../clues/marks'
import { spell } from '../../clues/spelling'
import { distinctFacts, isIn, isOut } from './facts'
import { cellAt, cellNotAt, type Cell } from './notes'
import type { Fact, Reason } from './reason'

/** A clue with counted feedback, taken apart. */
export interface CountedRow extends Count {
  row: number
  guess: string
  tiles: string[]
  cells: Cell[]
  hits: number
}

function cellsOf(guess: string): Cell[] {
  return spell(guess).map((tile, index) => ({ tile, place: index + 1 }))
}

export function countedRows(clues: readonly Clue[]): CountedRow[] {
  return clues.flatMap(({ guess, feedback }, index) => {
    if (feedback.kind !== 'count') return []
    const { strikes, balls } = feedback
    const parts = { tiles: spell(guess), cells: cellsOf(guess) }
    return [{ row: index + 1, guess, ...parts, strikes, balls, hits: strikes + balls }]
  })
}

/** Every two rows, in both orders. */
export function pairsOf(rows: readonly CountedRow[]): [CountedRow, CountedRow][] {
  return rows.flatMap((one) =>
    rows.filter((other) => other !== one).map((other): [CountedRow, CountedRow] => [one, other]),
  )
}

/** A grey tile is out only if no other copy of it was marked. */
function markedFacts(guess: string, marks: readonly Mark[]): Fact[] {
  const cells = cellsOf(guess)
  const revealed = cells.filter((_, index) => marks[index] !== Mark.MISMATCHED).map(({ tile }) => tile)
  return cells.flatMap((cell, index) => {
    if (marks[index] === Mark.MATCHED) return [cellAt(cell)]
    if (marks[index] === Mark.EXIST) return [isIn(cell.tile), cellNotAt(cell)]
    return [revealed.includes(cell.tile) ? cellNotAt(cell) : isOut(cell.tile)]
  })
}

function readRow({ guess, feedback }: Clue): Pick<Reason, 'facts' | 'argument'> {
  if (feedback.kind === 'marks')
    return { facts: markedFacts(guess, feedback.marks), argument: { code: 'marked', guess } }
  const [tiles, hits] = [spell(guess), feedback.strikes + feedback.balls]
  if (hits === 0) return { facts: tiles.map(isOut), argument: { code: 'hitsFound', guess, hits } }
  const facts = feedback.balls === 0 && hits === tiles.length ? cellsOf(guess).map(cellAt) : tiles.map(isIn)
  return { facts: hits === tiles.length ? facts : [], argument: { code: 'hitsNeeded', guess, hits } }
}

/** What each row shows at a glance: its marks, or that none or all of its tiles hit. */
export function shownBy(clues: readonly Clue[]): Reason[] {
  return clues
    .map(readRow)
    .map(({ facts, argument }, index) => ({
      facts: distinctFacts(facts),
      argument,
      given: [],
      rows: [index + 1],
    }))
    .filter(({ facts }) => facts.length > 0)
}
