import type { Notes } from '../../../domain/play/half'

export type FullNotes = Required<Notes>

export function notesOf(notes: Notes | undefined, length: number): FullNotes {
  const byPlace = (sets: string[] = []): string[] => Array.from({ length }, (_, place) => sets[place] ?? '')
  return { in: '', out: '', ...notes, notAt: byPlace(notes?.notAt), at: byPlace(notes?.at) }
}

export function isBlank(notes: FullNotes): boolean {
  return !Object.values(notes).flat().some(Boolean)
}

export function stateOf(notes: Notes, digit: string): 'in' | 'out' | 'open' {
  if (notes.in.includes(digit)) return 'in'
  return notes.out.includes(digit) ? 'out' : 'open'
}

export function placeStateOf(notes: FullNotes, digit: string, place: number): 'here' | 'notHere' | 'open' {
  if (notes.at[place].includes(digit)) return 'here'
  return notes.notAt[place].includes(digit) ? 'notHere' : 'open'
}

function withState(notes: FullNotes, digit: string, state: 'in' | 'out' | 'open'): FullNotes {
  const set = (name: 'in' | 'out'): string => notes[name].replace(digit, '') + (state === name ? digit : '')
  return { ...notes, in: set('in'), out: set('out'), at: notes.at.map((digits) => digits.replace(digit, '')) }
}

function withNotAt(notes: FullNotes, digit: string, place: number, ruledOut: boolean): FullNotes {
  const digits = notes.notAt[place].replace(digit, '') + (ruledOut ? digit : '')
  return { ...notes, notAt: notes.notAt.with(place, digits) }
}

/** A place has one digit, and a digit one place. */
function placed(notes: FullNotes, digit: string, place: number): FullNotes {
  const circled = withNotAt(withState(notes, digit, 'in'), digit, place, false)
  return { ...circled, at: circled.at.with(place, digit) }
}

/** Out comes first, because most digits are. */
export function cycleDigit(notes: FullNotes, digit: string): FullNotes {
  return withState(notes, digit, ({ open: 'out', out: 'in', in: 'open' } as const)[stateOf(notes, digit)])
}

export function cyclePlace(notes: FullNotes, digit: string, place: number): FullNotes {
  const state = placeStateOf(notes, digit, place)
  if (state === 'here') return withState(notes, digit, 'in')
  return state === 'open' ? withNotAt(notes, digit, place, true) : placed(notes, digit, place)
}

/** On a played row, a digit is crossed out, circled, fixed in that place, and cleared again. */
export function cycleOnRow(notes: FullNotes, digit: string, place: number): FullNotes {
  const isToPlace = stateOf(notes, digit) === 'in' && placeStateOf(notes, digit, place) !== 'here'
  return isToPlace ? placed(notes, digit, place) : cycleDigit(notes, digit)
}
