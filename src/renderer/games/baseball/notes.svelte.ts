import { SvelteMap } from 'svelte/reactivity'
import { call } from '../../bridge'
import { halfOf, type HalfProps } from '../../play/sides'
import type { Rules } from '../../../domain/games'
import type { Notes } from '../../../domain/play/half'

type FullNotes = Required<Notes>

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

/** A place has one digit, and unless digits repeat, a digit has one place. */
function placed(notes: FullNotes, digit: string, place: number, rules: Rules): FullNotes {
  const circled = withNotAt(withState(notes, digit, 'in'), digit, place, false)
  const { at } = rules.game === 'baseball' && rules.repeats ? notes : circled
  return { ...circled, at: at.with(place, digit) }
}

function unplaced(notes: FullNotes, digit: string, place: number): FullNotes {
  return { ...notes, at: notes.at.with(place, notes.at[place].replace(digit, '')) }
}

/** Out comes first, because most digits are. */
export function cycleDigit(notes: FullNotes, digit: string): FullNotes {
  return withState(notes, digit, ({ open: 'out', out: 'in', in: 'open' } as const)[stateOf(notes, digit)])
}

export function cyclePlace(notes: FullNotes, digit: string, place: number, rules: Rules): FullNotes {
  const state = placeStateOf(notes, digit, place)
  if (state === 'here') return unplaced(notes, digit, place)
  return state === 'open' ? withNotAt(notes, digit, place, true) : placed(notes, digit, place, rules)
}

/** On a played row, a digit is crossed out, circled, fixed in that place, and cleared again. Its other places stay. */
export function cycleOnRow(notes: FullNotes, digit: string, place: number, rules: Rules): FullNotes {
  if (stateOf(notes, digit) !== 'in') return cycleDigit(notes, digit)
  if (placeStateOf(notes, digit, place) !== 'here') return placed(notes, digit, place, rules)
  const rest = unplaced(notes, digit, place)
  return rest.at.join('').includes(digit) ? rest : cycleDigit(notes, digit)
}

type Noting = Pick<HalfProps, 'board' | 'view' | 'side'>

/** For every play and side, the notes as they were after each change made here. The last is how they were left. */
const versions = new SvelteMap<string, FullNotes[]>()

/** Notes that were changed elsewhere have no past here, since Undo would wipe that change. */
function versionsOf({ view, side }: Omit<Noting, 'board'>): FullNotes[] {
  const [now, known] = [notesOf(halfOf(view, side).notes, view.length), versions.get(`${side} ${view.id}`)]
  return known && JSON.stringify(known.at(-1)) === JSON.stringify(now) ? known : [now]
}

function save({ board, side }: Noting, change: (past: FullNotes[], now: FullNotes) => FullNotes[]): void {
  // Notes are saved whole, so the change is made to those that are stored now.
  board.refresh()
  board.move(async (view) => {
    const past = versionsOf({ view, side })
    const steps = change(past, past[past.length - 1])
    const reply = await call('saveNotes', { id: view.id, side, notes: steps[steps.length - 1] })
    if (reply.ok) versions.set(`${side} ${view.id}`, steps)
    return reply
  })
}

export function changeNotes(noting: Noting, edit: (notes: FullNotes) => FullNotes): void {
  save(noting, (past, now) => [...past, edit(now)])
}

export function undoNote(noting: Noting): void {
  save(noting, (past) => (past.length > 1 ? past.slice(0, -1) : past))
}

export function canUndo(noting: Noting): boolean {
  return versionsOf(noting).length > 1
}
