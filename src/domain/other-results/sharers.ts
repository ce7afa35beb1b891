import type { Share } from './share-text'
import { contradictionOf, resultId, type Contradiction, type SharedResult } from './shared-result'

export type SkipReason = Contradiction | 'repeat'

/** `lines` holds only the first `LISTED_LINES`. */
export interface Skipped {
  reason: SkipReason
  count: number
  lines: number[]
}

const LISTED_LINES = 100

/** What one person shared. The name is empty for share texts outside a chat. */
export class Sharer {
  readonly skipped: Skipped[] = []
  private readonly byId = new Map<string, SharedResult>()

  constructor(readonly name: string) {}

  get count(): number {
    return this.byId.size
  }

  get results(): SharedResult[] {
    return [...this.byId.values()]
  }

  add({ result, line }: Share): void {
    const id = resultId(result)
    const reason = contradictionOf(result) ?? (this.byId.has(id) ? 'repeat' : undefined)
    if (reason) return this.skip(reason, line)
    this.byId.set(id, result)
  }

  private skip(reason: SkipReason, line: number): void {
    const known = this.skipped.find((skipped) => skipped.reason === reason)
    if (!known) return void this.skipped.push({ reason, count: 1, lines: [line] })
    known.count++
    if (known.lines.length < LISTED_LINES) known.lines.push(line)
  }
}

/** Sorts shares by who sent them. */
export class Sharers {
  private readonly byName = new Map<string, Sharer>()

  add(share: Share): void {
    const sharer = this.byName.get(share.sender) ?? new Sharer(share.sender)
    this.byName.set(share.sender, sharer)
    sharer.add(share)
  }

  /** Those with the most results first. */
  all(): Sharer[] {
    return [...this.byName.values()].sort((one, other) => other.count - one.count)
  }
}

/** The person of that name. Its case needn't match, unless two people differ only in that. */
export function findSharer(sharers: readonly Sharer[], name: string): Sharer | undefined {
  const alike = sharers.filter((sharer) => sharer.name.toLowerCase() === name.toLowerCase())
  return alike.length === 1 ? alike[0] : alike.find((sharer) => sharer.name === name)
}
