import { isIn, isOut, type Fact, type GroupFact, type Reason } from './reason'
import { disjointRows, pairsOf, type CountedRow, type Notes } from './rows'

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
