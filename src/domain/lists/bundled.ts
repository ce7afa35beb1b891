import stored from '../../../resources/words/manifests.json' with { type: 'json' }

/** The `manifest.json` of a bundled list's folder. docs/word-lists.md describes the fields. */
export interface Manifest {
  name: { en: string; ko: string }
  language: string
  length: number
  alphabet: string
  firstCodeRow: number
  practice: string
  nounsOnly?: boolean
  credits: string[]
}

/** A bundled list's id, which is the name of its folder. */
export type BundledList = string

const MANIFESTS = new Map<BundledList, Manifest>(Object.entries(stored))

/** The oldest first. */
export const BUNDLED_LISTS = [...MANIFESTS]
  .sort(([, a], [, b]) => a.firstCodeRow - b.firstCodeRow)
  .map(([id]) => id)

export function manifestOf(list: string): Manifest | undefined {
  return MANIFESTS.get(list)
}

export function isBundled(list: string): boolean {
  return MANIFESTS.has(list)
}
