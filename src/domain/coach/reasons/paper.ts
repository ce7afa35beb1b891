import type { Clue } from '../../clues/marks'
import {
  distinctFacts,
  isAt,
  isIn,
  isNotAt,
  isOut,
  sortedRows,
  type Fact,
  type GroupFact,
  type Reason,
} from './reason'
import { cellAt, cellNotAt, countedRows, pairsOf, type Cell, type CountedRow, type Notes } from './rows'

// Arguments about which tiles are in. They count tiles, so they hold only where none repeats.

/** So many of these tiles are in. */
interface Tally {
  tiles: string[]
  hits: number
}

/** A tally without the tiles that are known already, and the facts that settle those. */
interface Remainder extends Tally {
  given: Fact[]
}

function without(tiles: readonly string[], others: readonly string[]): string[] {
  return tiles.filter((tile) => !others.includes(tile))
}

function remainder(notes: Notes, { tiles, hits }: Tally): Remainder {
  const [ins, outs] = [notes.sources(tiles.map(isIn)), notes.sources(tiles.map(isOut))]
  return { tiles: notes.open(tiles), hits: hits - ins.length, given: [...ins, ...outs] }
}

/** All of the tally's hits are found, or all of its tiles that are not out are needed. */
function settle(notes: Notes, { tiles, hits }: Tally): Pick<Reason, 'facts' | 'given'> | undefined {
  const [ins, outs] = [notes.sources(tiles.map(isIn)), notes.sources(tiles.map(isOut))]
  if (ins.length === hits) return { facts: notes.open(tiles).map(isOut), given: ins }
  if (tiles.length - outs.length === hits) return { facts: notes.open(tiles).map(isIn), given: outs }
  return undefined
}

function oneRow(notes: Notes, { row, guess, tiles, hits }: CountedRow): Reason[] {
  const settled = settle(notes, { tiles, hits })
  const code = settled?.facts[0]?.is === 'out' ? 'hitsFound' : 'hitsNeeded'
  return settled ? [{ ...settled, argument: { code, guess, hits }, rows: [row] }] : []
}

function wholeSecret(notes: Notes): Reason[] {
  const { alphabet, length } = notes.shape
  const settled = settle(notes, { tiles: alphabet, hits: length })
  const code = settled?.facts[0]?.is === 'out' ? 'allFound' : 'onlyTilesLeft'
  return settled ? [{ ...settled, argument: { code, length }, rows: [] }] : []
}

/** If the count rose by as many as were added, those are in, and the dropped ones are out. */
function compare(notes: Notes, from: Tally, to: Tally): Pick<Reason, 'facts' | 'given'>[] {
  const dropped = { tiles: without(from.tiles, to.tiles), hits: from.hits, given: [] }
  const added = { tiles: without(to.tiles, from.tiles), hits: to.hits, given: [] }
  if (dropped.tiles.length === from.tiles.length) return []
  const ways = [
    [dropped, added],
    [remainder(notes, dropped), remainder(notes, added)],
  ]
  const [before, after] = ways.find(([one, other]) => other.hits - one.hits === other.tiles.length) ?? []
  if (!before) return []
  return [
    {
      facts: [...after.tiles.map(isIn), ...before.tiles.map(isOut)],
      given: [...before.given, ...after.given],
    },
  ]
}

function atLeast(notes: Notes, tiles: string[], count: number): Fact[] {
  const isNews = count > 0 && count < tiles.length && notes.open(tiles).length === tiles.length
  return isNews ? [{ is: 'among', tiles: [...tiles].sort(), count, orMore: true }] : []
}

/** Rows that share tiles may count a hit twice, so they say only how many the other tiles hold at the least. */
function atMost(notes: Notes, one: CountedRow, other: CountedRow): Reason[] {
  if (one.row > other.row || without(one.tiles, other.tiles).length === one.tiles.length) return []
  const [{ alphabet, length }, hits] = [notes.shape, one.hits + other.hits]
  const facts = atLeast(notes, without(alphabet, [...one.tiles, ...other.tiles]), length - hits)
  const argument = { code: 'atMost' as const, guesses: [one.guess, other.guess], hits }
  return [{ facts, argument, given: [], rows: [one.row, other.row] }]
}

function twoRows(notes: Notes, one: CountedRow, other: CountedRow): Reason[] {
  const [from, to] = one.row < other.row ? [one, other] : [other, one]
  const change = { dropped: without(from.tiles, to.tiles), added: without(to.tiles, from.tiles) }
  const argument = {
    code: 'hitsDiffer',
    from: from.guess,
    to: to.guess,
    ...change,
    rise: to.hits - from.hits,
  } as const
  const gained = { facts: atLeast(notes, without(other.tiles, one.tiles), other.hits - one.hits), given: [] }
  const shares = change.added.length < to.tiles.length
  return [...compare(notes, one, other), ...(shares ? [gained] : [])].map((found) => ({
    ...found,
    argument,
    rows: [from.row, to.row],
  }))
}

function rowAndGroup(notes: Notes, row: CountedRow, group: GroupFact): Reason[] {
  const tally = { tiles: group.tiles, hits: group.count }
  const argument = { code: 'againstGroup', guess: row.guess, hits: row.hits } as const
  const found = [...compare(notes, tally, row), ...compare(notes, row, tally)]
  return found.map(({ facts, given }) => ({ facts, given: [group, ...given], argument, rows: [row.row] }))
}

/** Two rows with more hits than the secret has tiles must have counted the shared ones twice. */
function overlap(notes: Notes, one: CountedRow, other: CountedRow): Reason[] {
  const { alphabet, length } = notes.shape
  const [shared, hits] = [one.tiles.filter((tile) => other.tiles.includes(tile)), one.hits + other.hits]
  if (one.row > other.row || shared.length === 0 || hits - length !== shared.length) return []
  if (Math.max(one.hits, other.hits) === length) return []
  const facts = [...shared.map(isIn), ...without(alphabet, [...one.tiles, ...other.tiles]).map(isOut)]
  const argument = { code: 'overlap' as const, guesses: [one.guess, other.guess], hits, length }
  return [{ facts, argument, given: [], rows: [one.row, other.row] }]
}

/** Every choice of rows that share no tile. */
function disjointRows(rows: readonly CountedRow[]): CountedRow[][] {
  return rows.flatMap((first, index) => {
    const apart = rows
      .slice(index + 1)
      .filter(({ tiles }) => !tiles.some((tile) => first.tiles.includes(tile)))
    return [[first], ...disjointRows(apart).map((rest) => [first, ...rest])]
  })
}

function factsOfTally(notes: Notes, { tiles, hits }: Tally): Fact[] {
  if (hits === 0) return tiles.map(isOut)
  if (hits === tiles.length) return tiles.map(isIn)
  return notes.open(tiles).length === tiles.length ? [{ is: 'among', tiles, count: hits }] : []
}

/** What the rows don't hold, the other tiles do. */
function groups(notes: Notes, rows: readonly CountedRow[]): Reason[] {
  const hits = rows.reduce((sum, row) => sum + row.hits, 0)
  if (hits === 0 || rows.some((row) => row.hits === notes.shape.length)) return []
  const others = without(
    notes.shape.alphabet,
    rows.flatMap(({ tiles }) => tiles),
  )
  const rest = { tiles: others, hits: notes.shape.length - hits, given: [] }
  const argument = { code: 'groups' as const, guesses: rows.map(({ guess }) => guess), hits }
  return [rest, remainder(notes, rest)].map((tally) => {
    return {
      facts: factsOfTally(notes, tally),
      given: tally.given,
      argument,
      rows: rows.map(({ row }) => row),
    }
  })
}

export function hitArguments(notes: Notes, rows: readonly CountedRow[]): Reason[] {
  return [
    ...rows.flatMap((row) => oneRow(notes, row)),
    ...pairsOf(rows.filter(({ hits }) => hits > 0)).flatMap((pair) =>
      [twoRows, overlap, atMost].flatMap((argue) => argue(notes, ...pair)),
    ),
    ...disjointRows(rows).flatMap((some) => groups(notes, some)),
    ...notes.groups.flatMap((group) => rows.flatMap((row) => rowAndGroup(notes, row, group))),
    ...wholeSecret(notes),
  ]
}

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
export function placeArguments(notes: Notes, rows: readonly CountedRow[]): Reason[] {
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
export function ballFreeArguments(notes: Notes, rows: readonly CountedRow[]): Reason[] {
  const free = rows.filter(({ strikes, balls }) => balls === 0 && strikes > 0)
  const pairs = pairsOf(free).filter(([from, to]) => from.row < to.row)
  return [
    ...pairs.flatMap((pair) => movedTiles(...pair)),
    ...free.flatMap((row) => [...noBalls(notes, row), ...rows.flatMap((other) => neitherHit(row, other))]),
  ]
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
  const distinct = rows.filter(({ tiles }) => new Set(tiles).size === tiles.length)
  const countable = !notes.shape.repeats && distinct.length > 0
  const counting = countable ? [...ballFreeArguments(notes, distinct), ...hitArguments(notes, distinct)] : []
  return [...counting, ...placeArguments(notes, rows)]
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
