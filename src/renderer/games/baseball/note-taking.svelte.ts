import { SvelteMap } from 'svelte/reactivity'
import { call } from '../../bridge'
import { halfOf, type HalfProps } from '../../play/half'
import { notesOf, type FullNotes } from './notes'

type Noting = Pick<HalfProps, 'board' | 'view' | 'side'>

/** The notes before each change, for every play and side. */
const earlier = new SvelteMap<string, FullNotes[]>()

function save({ board, side }: Noting, edit: (notes: FullNotes, before: FullNotes[]) => FullNotes[]): void {
  board.move((view) => {
    const key = `${side} ${view.id}`
    const steps = edit(notesOf(halfOf(view, side).notes, view.length), earlier.get(key) ?? [])
    earlier.set(key, steps.slice(0, -1))
    return call('saveNotes', { id: view.id, side, notes: steps[steps.length - 1] })
  })
}

export function changeNotes(noting: Noting, edit: (notes: FullNotes) => FullNotes): void {
  save(noting, (notes, before) => [...before, notes, edit(notes)])
}

export function undoNote(noting: Noting): void {
  save(noting, (notes, before) => (before.length > 0 ? before : [notes]))
}

export function canUndo({ view, side }: Noting): boolean {
  return Boolean(earlier.get(`${side} ${view.id}`)?.length)
}
