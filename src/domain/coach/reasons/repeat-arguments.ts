import { countOf } from '../../clues/spelling'
import { isAt, isIn, isOut, type Fact, type Reason } from './reason'
import { cellAt, cellNotAt, disjointRows, pairsOf, type CountedRow, type Notes } from './rows'

// Arguments about which tiles are in, where one may repeat. Each copy in the secret answers for one in the guess.

const distinct = (tiles: readonly string[]): string[] => [...new Set(tiles)]

/** A fact for each copy of `tile` that the secret is known to have. */
function knownCopies(notes: Notes, tile: string): Fact[] {
  const placed = notes.sources(notes.shape.places.map((place) => isAt(tile, place)))
  return placed.length > 0 ? placed : notes.sources([isIn(tile)])
}

/** The copies that are known make up all of the row's hits. */
function hitsFound(notes: Notes, { row, guess, tiles, hits }: CountedRow): Reason[] {
  const given = distinct(tiles).flatMap((tile) => knownCopies(notes, tile).slice(0, countOf(tiles, tile)))
  if (given.length < hits) return []
  const facts = notes.open(distinct(tiles)).map(isOut)
  return [{ facts, given, argument: { code: 'hitsFound', guess, hits }, rows: [row] }]
}

/** Without some tile, the row has too few places for its hits. What is out is cited only where it is needed. */
function hitsNeeded(notes: Notes, { row, guess, tiles, hits }: CountedRow): Reason[] {
  return [tiles, tiles.filter((tile) => !notes.knows(isOut(tile)))].map((left) => ({
    facts: distinct(left.filter((tile) => left.length - countOf(left, tile) < hits)).map(isIn),
    given: notes.sources(tiles.filter((tile) => !left.includes(tile)).map(isOut)),
    argument: { code: 'hitsNeeded', guess, hits },
    rows: [row],
  }))
}

/** In a row without balls, a tile that is in strikes at one of its places. */
function noBalls(notes: Notes, { row, guess, cells, balls }: CountedRow, tile: string): Reason[] {
  const own = cells.filter((cell) => cell.tile === tile)
  const [open, barred] = [own.filter((cell) => !notes.knows(cellNotAt(cell))), own.map(cellNotAt)]
  if (balls > 0 || open.length > Number(notes.knows(isIn(tile)))) return []
  const facts = open.length > 0 ? open.map(cellAt) : [isOut(tile)]
  const given = notes.sources([isIn(tile), ...barred])
  return [{ facts, given, argument: { code: 'noBalls', guess }, rows: [row] }]
}

/** The copies that `row` has beyond those of `other`. */
function surplus(row: CountedRow, other: CountedRow): string[] {
  return row.tiles.filter(
    (tile, at) => countOf(row.tiles.slice(0, at + 1), tile) > countOf(other.tiles, tile),
  )
}

/** Every copy that was added hit, so none that was dropped had. A dropped tile is out only if no copy of it stayed. */
function hitsDiffer(fewer: CountedRow, more: CountedRow): Reason[] {
  const gained = surplus(more, fewer)
  if (gained.length !== more.hits - fewer.hits || gained.length === more.tiles.length) return []
  const gone = fewer.tiles.filter((tile) => !more.tiles.includes(tile))
  const facts = [...distinct(gained).map(isIn), ...distinct(gone).map(isOut)]
  const [from, to] = fewer.row < more.row ? [fewer, more] : [more, fewer]
  const change = { dropped: surplus(from, to), added: surplus(to, from), rise: to.hits - from.hits }
  const argument = { code: 'hitsDiffer', from: from.guess, to: to.guess, ...change } as const
  return [{ facts, argument, given: [], rows: [from.row, to.row] }]
}

/** Rows that share no tile count no hit twice, so with as many hits as places they hold the whole secret. */
function wholeSecret({ shape }: Notes, rows: readonly CountedRow[]): Reason[] {
  const hits = rows.reduce((sum, row) => sum + row.hits, 0)
  if (hits < shape.length) return []
  const facts = shape.alphabet.filter((tile) => !rows.some(({ tiles }) => tiles.includes(tile))).map(isOut)
  const argument = { code: 'groups' as const, guesses: rows.map(({ guess }) => guess), hits }
  return [{ facts, argument, given: [], rows: rows.map(({ row }) => row) }]
}

function allFound(notes: Notes): Reason[] {
  const { alphabet, length } = notes.shape
  const given = alphabet.flatMap((tile) => knownCopies(notes, tile))
  if (given.length < length) return []
  return [{ facts: notes.open(alphabet).map(isOut), given, argument: { code: 'allFound', length }, rows: [] }]
}

export function repeatArguments(notes: Notes, rows: readonly CountedRow[]): Reason[] {
  const hitting = rows.filter(({ hits }) => hits > 0)
  return [
    ...hitting.flatMap((row) => [...hitsFound(notes, row), ...hitsNeeded(notes, row)]),
    ...hitting.flatMap((row) => distinct(row.tiles).flatMap((tile) => noBalls(notes, row, tile))),
    ...pairsOf(hitting).flatMap((pair) => hitsDiffer(...pair)),
    ...disjointRows(hitting).flatMap((some) => wholeSecret(notes, some)),
    ...allFound(notes),
  ]
}
