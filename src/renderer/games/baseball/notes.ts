import type { PlayView } from '../../../bridge/views'
import type { Notes } from '../../../domain/play/play'

export function notesOf({ notes, length }: Pick<PlayView, 'notes' | 'length'>): Notes {
  return { in: '', out: '', ...notes, notAt: Array.from({ length }, (_, place) => notes?.notAt[place] ?? '') }
}

export function stateOf(notes: Notes, digit: string): 'in' | 'out' | 'open' {
  if (notes.in.includes(digit)) return 'in'
  return notes.out.includes(digit) ? 'out' : 'open'
}

function toggled(digits: string, digit: string): string {
  return digits.includes(digit) ? digits.replace(digit, '') : digits + digit
}

/** Out comes first, because most digits are. */
export function cycleDigit(notes: Notes, digit: string): Notes {
  const state = stateOf(notes, digit)
  const out = state === 'in' ? notes.out : toggled(notes.out, digit)
  return { ...notes, out, in: state === 'open' ? notes.in : toggled(notes.in, digit) }
}

export function togglePlace(notes: Notes, digit: string, place: number): Notes {
  return {
    ...notes,
    notAt: notes.notAt.map((digits, index) => (index === place ? toggled(digits, digit) : digits)),
  }
}
