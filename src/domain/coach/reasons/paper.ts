import type { Clue } from '../../clues/marks'
import { hitArguments } from './hit-arguments'
import { distinctFacts, isAt, isIn, isNotAt, isOut, sortedRows, type Fact, type Reason } from './reason'
import { repeatArguments } from './repeat-arguments'
import { cellAt, cellNotAt, countedRows, pairsOf, type Cell, type CountedRow, type Notes } from './rows'

function strikesOfRow(notes: Notes, { row, guess, cells, strikes }: CountedRow): Reason[] {
  const [found, missed] = [notes.sources(cells.map(cellAt)), notes.sources(cells.map(cellNotAt))]
  const open = cells.filter((cell) => !notes.knows(cellAt(cell)) && !notes.knows(cellNotAt(cell)))
  const said = { guess, strikes }
  if (found.length === strikes)
    return [
      { facts: open.map(cellNotAt), given: found, argument: { code: 'strikesFound', ...said }, rows: [row] },
    ]
  if (cells.length - missed.length > strikes) return []
  return [
    { facts: open.map(cellAt), given: missed, argument: { code: 'strikesNeeded', ...said }, rows: [row] },
  ]
}

function changedCells(row: CountedRow, other: CountedRow): Cell[] {
  return row.cells.filter(({ tile, place }) => other.tiles[place - 1] !== tile)
}

/** Every place that changed gained a strike. */
function strikesOfPair(fewer: CountedRow, more: CountedRow): Reason[] {
  const changed = changedCells(more, fewer)
  if (more.strikes - fewer.strikes !== changed.length || changed.length === more.cells.length) return []
  const [from, to] = fewer.row < more.row ? [fewer, more] : [more, fewer]
  const argument = {
    code: 'strikesDiffer',
    from: from.guess,
    to: to.guess,
    rise: to.strikes - from.strikes,
  } as const
  return [{ facts: changed.map(cellAt), argument, given: [], rows: [from.row, to.row] }]
}

/** Two tiles can't both strike at one place, so neither did, and the strikes are among the others. */
function sameStrikes(from: CountedRow, to: CountedRow): Reason[] {
  const changed = [...changedCells(from, to), ...changedCells(to, from)]
  if (from.row > to.row || changed.length !== 2 || from.strikes !== to.strikes || to.strikes === 0) return []
  const stayed = from.cells.filter((cell) => !changed.includes(cell))
  const facts = stayed.length === from.strikes ? stayed.map(cellAt) : changed.map(cellNotAt)
  const argument = { code: 'strikesSame', from: from.guess, to: to.guess, place: changed[0].place } as const
  return [{ facts, argument, given: [], rows: [from.row, to.row] }]
}

function onlyPlace(notes: Notes, tile: string): Reason[] {
  const { places } = notes.shape
  if (!notes.knows(isIn(tile))) return []
  const open = places.filter((place) => !notes.knows(isNotAt(tile, place)))
  if (open.length !== 1) return []
  const given = notes.sources([isIn(tile), ...places.map((place) => isNotAt(tile, place))])
  return [{ facts: [isAt(tile, open[0])], argument: { code: 'onlyPlace', tile }, given, rows: [] }]
}

function onlyTile(notes: Notes, place: number): Reason[] {
  const { alphabet } = notes.shape
  const open = alphabet.filter((tile) => !notes.knows(isNotAt(tile, place)))
  if (open.length !== 1) return []
  const given = notes.sources(alphabet.map((tile) => isNotAt(tile, place)))
  return [{ facts: [isAt(open[0], place)], argument: { code: 'onlyTile', place }, given, rows: [] }]
}

/** Arguments about places that hold in every game. */
function placeArguments(notes: Notes, rows: readonly CountedRow[]): Reason[] {
  return [
    ...rows.flatMap((row) => strikesOfRow(notes, row)),
    ...pairsOf(rows).flatMap((pair) => [...strikesOfPair(...pair), ...sameStrikes(...pair)]),
    ...notes.shape.alphabet.flatMap((tile) => onlyPlace(notes, tile)),
    ...(rows.length > 0 ? notes.shape.places.flatMap((place) => onlyTile(notes, place)) : []),
  ]
}

/** In a row without balls, a tile is either at its place or out. */
function noBalls(notes: Notes, { row, guess, cells }: CountedRow): Reason[] {
  const argument = { code: 'noBalls', guess } as const
  const placed = cells.filter(({ tile }) => notes.knows(isIn(tile)))
  const barred = cells.filter((cell) => notes.knows(cellNotAt(cell)))
  return [
    ...placed.map((cell) => ({ facts: [cellAt(cell)], given: notes.sources([isIn(cell.tile)]) })),
    ...barred.map((cell) => ({ facts: [isOut(cell.tile)], given: notes.sources([cellNotAt(cell)]) })),
  ].map((found) => ({ ...found, argument, rows: [row] }))
}

/** A tile that moved between two rows without balls is out. If only such tiles moved, the others struck. */
function movedTiles(from: CountedRow, to: CountedRow): Reason[] {
  const moved = changedCells(from, to).flatMap(({ tile }) => (to.tiles.includes(tile) ? [tile] : []))
  const stayed = from.cells.filter(({ tile, place }) => to.tiles[place - 1] === tile)
  const [basis, guesses] = [{ given: [], rows: [from.row, to.row] }, [from.guess, to.guess]]
  const outs = moved.map((tile): Reason => ({
    ...basis,
    facts: [isOut(tile)],
    argument: { code: 'twoPlaces', guesses, tile },
  }))
  if (moved.length + stayed.length < from.cells.length || stayed.length !== from.strikes) return outs
  const argument = { code: 'swap', from: from.guess, to: to.guess, moved, strikes: from.strikes } as const
  return [{ ...basis, facts: stayed.map(cellAt), argument }, ...outs]
}

/** A tile at the same place in both rows would have been a strike in one, or a ball in the other. */
function neitherHit(ballFree: CountedRow, other: CountedRow): Reason[] {
  if (other.strikes > 0 || other.balls === 0) return []
  const tiles = ballFree.tiles.filter((tile, index) => other.tiles[index] === tile)
  const argument = { code: 'neitherHit', ballFree: ballFree.guess, strikeFree: other.guess, tiles } as const
  return [{ facts: tiles.map(isOut), argument, given: [], rows: sortedRows([ballFree.row, other.row]) }]
}

/** Arguments from rows that have strikes and no balls. They hold only where no tile repeats. */
function ballFreeArguments(notes: Notes, rows: readonly CountedRow[]): Reason[] {
  const free = rows.filter(({ strikes, balls }) => balls === 0 && strikes > 0)
  const pairs = pairsOf(free).filter(([from, to]) => from.row < to.row)
  return [
    ...pairs.flatMap((pair) => movedTiles(...pair)),
    ...free.flatMap((row) => [...noBalls(notes, row), ...rows.flatMap((other) => neitherHit(row, other))]),
  ]
}

/** Arguments from the number of hits, which depend on whether a tile may repeat. */
function countingArguments(notes: Notes, rows: readonly CountedRow[]): Reason[] {
  if (notes.shape.repeats) return rows.length > 0 ? repeatArguments(notes, rows) : []
  const distinct = rows.filter(({ tiles }) => new Set(tiles).size === tiles.length)
  return distinct.length > 0 ? [...ballFreeArguments(notes, distinct), ...hitArguments(notes, distinct)] : []
}

/** From what helps a player most to what helps least. */
const KINDS: Fact['is'][] = ['at', 'in', 'out', 'among', 'notAt']

export function rankOf(facts: readonly Fact[]): number {
  return Math.min(...facts.map(({ is }) => KINDS.indexOf(is)))
}

/** True, but settles nothing: a place that is barred, a bound, or what one row says by itself. */
export function isSlight({ facts, argument }: Reason): boolean {
  const oneGuess = argument.code === 'groups' && argument.guesses.length === 1
  return facts.every((fact) => fact.is === 'notAt' || (fact.is === 'among' && (oneGuess || fact.orMore)))
}

/** Every short argument that adds to the notes, with only the facts that are new. */
export function paperArguments(notes: Notes, clues: readonly Clue[]): Reason[] {
  const rows = countedRows(clues)
  return [...countingArguments(notes, rows), ...placeArguments(notes, rows)]
    .map((reason) => ({ ...reason, facts: reason.facts.filter((fact) => !notes.knows(fact)) }))
    .filter(({ facts }) => facts.length > 0)
    .map((reason) => ({ ...reason, given: distinctFacts(reason.given) }))
}

/** The first of the items with the lowest costs, compared in order. */
export function cheapest<Item>(items: readonly Item[], costsOf: (item: Item) => number[]): Item | undefined {
  const costed = items.map((item) => ({ item, costs: costsOf(item) }))
  costed.sort((a, b) => a.costs.map((cost, index) => cost - b.costs[index]).find(Boolean) ?? 0)
  return costed[0]?.item
}
