import { isJamo, isMark, spell } from '../../domain/clues/spelling'
import { written } from '../../domain/lists/folding'
import type { ShapeRefusal } from '../../domain/play/refusal'
import { accept, refuse, type Result } from '../../domain/result'
import { isNumeric, tilesOfText } from './keystrokes'

/** The guess being typed. An empty tile is a gap, and the cursor may stand just past the last tile. */
export interface Draft {
  tiles: readonly string[]
  cursor: number
  /** As with selected text, the next tile that is typed replaces all of it. Any other edit ends that. */
  selected?: true
}

/** What it takes to type on a board. */
export interface Keyed {
  length: number
  /** The rows of the keyboard. */
  keys: string[][]
  /** That of an own list, where it decides which letter a capital is. */
  language?: string
}

export function emptyDraft(length: number): Draft {
  return { tiles: Array<string>(length).fill(''), cursor: 0 }
}

export function isBlank({ tiles }: Draft): boolean {
  return !tiles.some(Boolean)
}

export function moveTo(draft: Draft, place: number): Draft {
  return { tiles: draft.tiles, cursor: Math.max(0, Math.min(place, draft.tiles.length)) }
}

function withTile(draft: Draft, place: number, tile: string): Draft {
  return { cursor: draft.cursor, tiles: draft.tiles.map((old, index) => (index === place ? tile : old)) }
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
  return keys.reduce(withKey, draft.selected && keys.some(Boolean) ? emptyDraft(draft.tiles.length) : draft)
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

function unitOf(keys: readonly string[]): 'digit' | 'letter' | 'jamo' {
  if (isNumeric(keys)) return 'digit'
  return keys.some(isJamo) ? 'jamo' : 'letter'
}

/** The draft with pasted text in it. A whole guess replaces the draft, and nothing is ever submitted. */
export function pasted(draft: Draft, text: string, board: Keyed): Result<Draft, ShapeRefusal> {
  const [keys, { length }] = [board.keys.flat(), draft.tiles]
  const unit = unitOf(keys)
  const given = spell(written(text.slice(0, 1000), board.language))
  const tiles = tilesOfText(given.join(''), unit === 'digit' ? [...keys, '0'] : keys)
  // Typed Hangul stands for the keys that typed it, but pasted Hangul is meant as it is.
  const isOtherScript = unit !== 'jamo' && given.some(isJamo)
  if (tiles.length !== given.length || tiles.some(isMark) || isOtherScript)
    return refuse({ code: unit === 'digit' ? 'notDigits' : 'notLetters' })
  if (tiles.length > length) return refuse({ code: 'tooLong', length, unit })
  return accept(write(tiles.length === length ? emptyDraft(length) : draft, tiles))
}
