import { memoryAfter, rowsAfter, type PageMemory } from '../bridge/calls/app'
import { call } from './bridge'

/* What the page keeps across a restart. If it can't be saved, it lasts until the app closes. */

const PAUSE_MS = 250

let unsaved: PageMemory = {}
let timer: number | undefined

export const memory: PageMemory = {}

export function saveMemory(): void {
  clearTimeout(timer)
  if (Object.keys(unsaved).length > 0) void call('remember', { changes: unsaved })
  unsaved = {}
}

export function remember<Name extends keyof PageMemory>(name: Name, value: PageMemory[Name]): void {
  if (JSON.stringify(value) === JSON.stringify(memory[name])) return
  memory[name] = unsaved[name] = value
  saveSoon()
}

/** Keeps a board's draft or scratch row beside those of the other boards. */
export function rememberRows(changes: Pick<PageMemory, 'drafts' | 'scratches'>): void {
  Object.assign(memory, memoryAfter(memory, changes))
  unsaved.drafts = rowsAfter(unsaved.drafts, changes.drafts)
  unsaved.scratches = rowsAfter(unsaved.scratches, changes.scratches)
  saveSoon()
}

function saveSoon(): void {
  clearTimeout(timer)
  timer = window.setTimeout(saveMemory, PAUSE_MS)
}

addEventListener('beforeunload', saveMemory)
