import { Mark, type Clue, type Count } from '../../clues/marks'
import { spell } from '../../clues/spelling'
import { clueFor, fits } from '../../games'
import {
  distinctFacts,
  factKey,
  holds,
  isAt,
  isIn,
  isNotAt,
  isOut,
  type Evidence,
  type Fact,
  type GroupFact,
  type Reason,
  type TileFact,
} from './reason'
import type { Shape } from './secrets'

/** What has been established so far, as a player would keep it on paper. */
export class Notes {
  private readonly noted = new Map<string, Fact>()
  /** The tile that is known to be at each place. */
  private readonly holders = new Map<number, string>()

  constructor(readonly shape: Shape) {}

  add(facts: readonly Fact[]): void {
    for (const fact of facts) {
      this.noted.set(factKey(fact), fact)
      if (fact.is === 'at') this.holders.set(fact.place, fact.tile)
    }
  }

  get facts(): Fact[] {
    return [...this.noted.values()]
  }

  /** The groups whose count is exact. */
  get groups(): GroupFact[] {
    return this.facts.filter((fact) => fact.is === 'among').filter(({ orMore }) => !orMore)
  }

  /** The noted fact that says `fact`, or from which it goes without saying. */
  source(fact: Fact): Fact | undefined {
    const sources =
      fact.is === 'among' ? [fact, { ...fact, orMore: undefined }] : [fact, ...this.implying(fact)]
    return sources.find((source) => this.noted.has(factKey(source)))
  }

  knows(fact: Fact): boolean {
    return this.source(fact) !== undefined
  }

  /** The sources of those of `facts` that are known. */
  sources(facts: readonly Fact[]): Fact[] {
    return facts.flatMap((fact) => this.source(fact) ?? [])
  }

  /** The tiles that are known neither to be in nor to be out. */
  open(tiles: readonly string[]): string[] {
    return tiles.filter((tile) => !this.knows(isIn(tile)) && !this.knows(isOut(tile)))
  }

  private implying(fact: TileFact): TileFact[] {
    const { places, repeats } = this.shape
    if (fact.is === 'in') return places.map((place) => isAt(fact.tile, place))
    if (fact.is !== 'notAt') return []
    const holder = this.holders.get(fact.place)
    const taken = holder === undefined || holder === fact.tile ? [] : [isAt(holder, fact.place)]
    const elsewhere = places.filter((place) => !repeats && place !== fact.place)
    return [isOut(fact.tile), ...taken, ...elsewhere.map((place) => isAt(fact.tile, place))]
  }
}

/** A tile at a place: where a guess put it. */
export interface Cell {
  tile: string
  place: number
}

export const cellAt = ({ tile, place }: Cell): TileFact => isAt(tile, place)
export const cellNotAt = ({ tile, place }: Cell): TileFact => isNotAt(tile, place)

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

/** Every choice of rows that share no tile. */
export function disjointRows(rows: readonly CountedRow[]): CountedRow[][] {
  return rows.flatMap((first, index) => {
    const apart = rows
      .slice(index + 1)
      .filter(({ tiles }) => !tiles.some((tile) => first.tiles.includes(tile)))
    return [[first], ...disjointRows(apart).map((rest) => [first, ...rest])]
  })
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

type Clues = Pick<Evidence, 'rules' | 'clues'>

function againstShown({ clues }: Clues, guess: string): Reason | undefined {
  const tiles = spell(guess)
  return shownBy(clues)
    .map((reason) => ({ ...reason, facts: reason.facts.filter((fact) => !holds(fact, tiles)) }))
    .find(({ facts }) => facts.length > 0)
}

function againstFeedback({ rules, clues }: Clues, secret: string): Reason | undefined {
  const index = clues.findIndex((clue) => !fits(rules, secret, [clue]))
  if (index < 0) return undefined
  const [clue, instead] = [clues[index], clueFor(rules, secret, clues[index].guess).feedback]
  return { facts: [], argument: { code: 'breaks', secret, clue, instead }, given: [], rows: [index + 1] }
}

/** The one row that shows why `guess` can't be the secret, if it can't. */
export function whyNot(evidence: Clues, guess: string): Reason | undefined {
  return againstShown(evidence, guess) ?? againstFeedback(evidence, guess)
}
