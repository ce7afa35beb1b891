import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { Computer, FoundHistory } from '../../bridge/calls/sharing'
import { computerOf } from '../store/journal'
import { IDENTITIES } from '../store/record-kinds'
import { recordsOf } from '../store/records'
import { readState, type State } from '../store/state'
import type { Store } from '../store/store'
import { filesOf, Header, headerOf, type SharedFile } from './folder'

/* Whose files a shared folder holds, and which of them this computer knows. Nothing here changes anything. */

const Known = v.object({ name: v.string(), stamp: v.string(), header: Header })
type Known = v.InferOutput<typeof Known>
const Own = v.object({ ...Known.entries, last: v.number(), bytes: v.number() })
const Memory = v.object({
  folder: v.string(),
  computer: v.string(),
  own: v.array(Own),
  merged: v.array(Known),
})

/** Which files this computer wrote, and which others it has merged whole. */
export type Memory = v.InferOutput<typeof Memory>

export type Headed = SharedFile & { header: Header }

export interface Survey {
  memory: Memory
  all: SharedFile[]
  ours: Headed[]
  /** The files of each other history, the one with the most plays first. */
  strangers: Headed[][]
  /** How many files are of a newer version, and how many are only in the cloud. */
  newer: number
  absent: number
}

export function memoryOf(folder: string): State<Memory> {
  return { name: `exchange ${folder}`, schema: Memory }
}

function recalled(store: Store, folder: string): Memory {
  const [memory, computer] = [readState(store, memoryOf(folder)), computerOf(dirname(store.path))]
  if (!memory) return { folder, computer, own: [], merged: [] }
  // The files that the original of a copied data folder wrote remain the original's.
  return memory.computer === computer ? memory : { ...memory, computer, own: [] }
}

/** A placeholder stands for the file as it was. */
export function isSameFile(known: Known, { name, stamp = known.stamp }: SharedFile): boolean {
  return known.name === name && known.stamp === stamp
}

export function knownAs({ own, merged }: Memory, file: SharedFile): Known | undefined {
  return [...own, ...merged].find((known) => isSameFile(known, file))
}

/** A computer that joined two histories names both, which makes them one. */
function filesOfHistory(files: Headed[], ids: string[]): Headed[] {
  const found = files.filter(({ header }) => header.identities.some((id) => ids.includes(id)))
  const all = [...new Set([...ids, ...found.flatMap(({ header }) => header.identities)])]
  return all.length > ids.length ? filesOfHistory(files, all) : found
}

function historiesIn(files: Headed[]): Headed[][] {
  if (files.length === 0) return []
  const first = filesOfHistory(files, files[0].header.identities.slice(0, 1))
  return [first, ...historiesIn(files.filter((file) => !first.includes(file)))]
}

/** The latest header of each computer, the one heard from last first. */
function latestOfEach(files: { header: Header }[]): Header[] {
  const inOrder = files.map(({ header }) => header).sort((a, b) => a.at - b.at)
  return [...new Map(inOrder.map((header) => [header.computer.id, header])).values()].sort(
    (a, b) => b.at - a.at,
  )
}

/** As the computer that has the most of it tells. There must be a file. */
export function describeHistory(files: Headed[]): FoundHistory {
  const [{ player, plays, computer }] = latestOfEach(files).sort((a, b) => b.plays - a.plays)
  return { player, plays, computer: computer.name }
}

export function survey(store: Store, folder: string): Survey {
  const [memory, all] = [recalled(store, folder), filesOf(folder)]
  const headers = all.map((file) => knownAs(memory, file)?.header ?? headerOf(join(folder, file.name)))
  const headed = headers.flatMap((header, at) => (typeof header === 'object' ? [{ ...all[at], header }] : []))
  const ours = filesOfHistory(headed, recordsOf(store, IDENTITIES))
  const strangers = historiesIn(headed.filter((file) => !ours.includes(file)))
  return {
    ...{ memory, all, ours },
    strangers: strangers.sort((a, b) => describeHistory(b).plays - describeHistory(a).plays),
    newer: headers.filter((header) => header === 'newer').length,
    absent: all.filter(({ stamp }, at) => !stamp && !headers[at]).length,
  }
}

function fromElsewhere<File extends { header: Header }>(files: File[], { computer }: Memory): File[] {
  return files.filter(({ header }) => header.computer.id !== computer)
}

/** The history that a first exchange would merge, if any. */
export function lookInto(store: Store, folder: string): FoundHistory | undefined {
  const { memory, ours, strangers } = survey(store, folder)
  const files = strangers[0] ?? fromElsewhere(ours, memory)
  return files.length > 0 ? describeHistory(files) : undefined
}

export function computersHeardFrom(store: Store, folder: string): Computer[] {
  const memory = recalled(store, folder)
  return latestOfEach(fromElsewhere(memory.merged, memory)).map(({ computer, at }) => ({
    name: computer.name,
    heardAtMs: at,
  }))
}
