/** The guess being typed. An empty tile is a gap, and the cursor may stand just past the last tile. */
export interface Draft {
  tiles: readonly string[]
  cursor: number
}

export function emptyDraft(length: number): Draft {
  return { tiles: Array<string>(length).fill(''), cursor: 0 }
}

export function moveTo(draft: Draft, place: number): Draft {
  return { ...draft, cursor: Math.max(0, Math.min(place, draft.tiles.length)) }
}

function withTile(draft: Draft, place: number, tile: string): Draft {
  return { ...draft, tiles: draft.tiles.map((old, index) => (index === place ? tile : old)) }
}

export function write(draft: Draft, tiles: readonly string[]): Draft {
  return tiles.reduce((so, tile) => moveTo(withTile(so, so.cursor, tile), so.cursor + 1), draft)
}

function clearTile(draft: Draft): Draft {
  return withTile(draft, draft.cursor, '')
}

/** Clears the tile under the cursor, or if that is empty, the one before it. */
export function erase(draft: Draft): Draft {
  return clearTile(draft.tiles[draft.cursor] ? draft : moveTo(draft, draft.cursor - 1))
}

/** The keys that edit a draft, by their names in a keyboard event. */
export const EDITS: Record<string, ((draft: Draft) => Draft) | undefined> = {
  Backspace: erase,
  Delete: clearTile,
  ArrowLeft: (draft) => moveTo(draft, draft.cursor - 1),
  ArrowRight: (draft) => moveTo(draft, draft.cursor + 1),
  Home: (draft) => moveTo(draft, 0),
  End: (draft) => moveTo(draft, draft.tiles.length - 1),
  ' ': (draft) => write(draft, ['']),
}
