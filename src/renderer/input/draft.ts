import { isMark } from '../../domain/clues/spelling'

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

/** A combining mark joins the letter before the cursor. */
function withMark(draft: Draft, mark: string): Draft {
  const letter = draft.tiles[draft.cursor - 1]
  if (!letter || letter.normalize('NFD').includes(mark)) return draft
  return withTile(draft, draft.cursor - 1, (letter + mark).normalize('NFC'))
}

function withKey(draft: Draft, key: string): Draft {
  return isMark(key) ? withMark(draft, key) : moveTo(withTile(draft, draft.cursor, key), draft.cursor + 1)
}

export function write(draft: Draft, keys: readonly string[]): Draft {
  return keys.reduce(withKey, draft)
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

/** In a row that runs from right to left, the arrows change places. */
export const MIRRORED_EDITS: typeof EDITS = {
  ...EDITS,
  ArrowLeft: EDITS.ArrowRight,
  ArrowRight: EDITS.ArrowLeft,
}
