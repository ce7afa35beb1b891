import { Mark, type Clue } from '../clues/marks'
import { spell } from '../clues/spelling'
import type { Nudge, Position } from './reports'
import type { Situation } from './situation'

interface Shown {
  tile: string
  place: number
  mark: Mark
}

/** Baseball shows no marks, so there whatever is certain is news. */
function shownBy(clues: readonly Clue[]): Shown[] {
  return clues.flatMap(({ guess, feedback }) =>
    feedback.kind === 'marks'
      ? spell(guess).map((tile, place) => ({ tile, place, mark: feedback.marks[place] }))
      : [],
  )
}

function certainPlace({ lexicon, candidates }: Situation, shown: Shown[]): Nudge | undefined {
  const first = lexicon.tilesOf(candidates[0])
  const place = first.findIndex(
    (tile, place) =>
      !shown.some((other) => other.place === place && other.mark === Mark.MATCHED) &&
      candidates.every((id) => lexicon.tiles[id * lexicon.length + place] === tile),
  )
  return place < 0
    ? undefined
    : { code: 'tileInPlace', tile: lexicon.tileNames[first[place]], place: place + 1 }
}

function certainTile({ lexicon, candidates }: Situation, shown: Shown[]): Nudge | undefined {
  const tile = lexicon
    .tilesOf(candidates[0])
    .filter((tile) => !shown.some((other) => other.tile === lexicon.tileNames[tile]))
    .find((tile) => candidates.every((id) => lexicon.tilesOf(id).includes(tile)))
  return tile === undefined ? undefined : { code: 'tileInSecret', tile: lexicon.tileNames[tile] }
}

/** Two tiles of the guess at most, and untried ones if it has any. */
function tilesToTry(clues: readonly Clue[], guess: string): Nudge {
  const tried = new Set(clues.flatMap((clue) => spell(clue.guess)))
  const tiles = [...new Set(spell(guess))].sort()
  const fresh = tiles.filter((tile) => !tried.has(tile))
  return { code: 'tryTiles', tiles: (fresh.length > 0 ? fresh : tiles).slice(0, 2) }
}

/** Prefers something that follows from the clues but isn't on the board. */
export function nudgeOf({ rules, clues }: Position, situation: Situation, guess: string): Nudge {
  if (rules.game === 'baseball' && clues.length === 0) return { code: 'anyOpening' }
  const shown = shownBy(clues)
  return certainTile(situation, shown) ?? certainPlace(situation, shown) ?? tilesToTry(clues, guess)
}
