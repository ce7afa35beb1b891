import type { Day } from '../days'
import { LONGEST_SENDER } from './message-frames'
import type { MessageLine, Share, ShareListener } from './share-finder'
import { canBeSameGame, contradictionOf, type Contradiction, type SharedResult } from './share-text'
import { MOST_PICKABLE, UNNAMED, isFuture, resultId, type PuzzleNumber } from './sources'

export type SkipReason = Contradiction | 'future' | 'repeat'

/** `lines` holds only the first `LISTED_LINES`. */
export interface Skipped {
  reason: SkipReason
  count: number
  lines: number[]
}

/** Some results, one for each puzzle, and what was skipped among them. */
export interface Batch {
  results: SharedResult[]
  skipped: Skipped[]
}

interface Sender extends Batch {
  name: string
}

/** Why results without a name can't be taken as the player's. */
export type Doubt =
  { reason: 'sign'; line: number; text: string } | ({ reason: 'twoResults'; line: number } & PuzzleNumber)

/** The results in a text, by who sent them. */
export interface Shares {
  /** Those with the most results first. */
  named: Sender[]
  unnamed: Batch
  /** Without one, the text is bare share texts, and so the player's own. */
  doubt?: Doubt
  /** Everybody's sound results in the text's order, up to `MOST_PICKABLE`, and the number of those beyond. */
  pickable: Share[]
  unpickable: number
}

/** Which of them a player says are theirs: a sender's, or those at some places in `pickable`. */
export type Claim = { name: string } | { picked: number[] }

const LISTED_LINES = 100
const QUOTED_LENGTH = 60

function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu, '')
}

/** A name as it is compared and shown. WhatsApp puts ~ before those who aren't among the contacts. */
export function senderName(written: string): string {
  const plain = withoutControls(written.slice(0, LONGEST_SENDER)).replace(/\s+/g, ' ')
  const name = plain.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).normalize('NFC')
  return name.trim().replace(/^~ ?(?=.)/, '')
}

/** The sender of that name. Its case needn't match, unless two differ only in that. */
export function findSender<Named extends { name: string }>(
  senders: readonly Named[],
  name: string,
): Named | undefined {
  const alike = senders.filter((sender) => sender.name.toLowerCase() === name.toLowerCase())
  return alike.length === 1 ? alike[0] : alike.find((sender) => sender.name === name)
}

class BatchBuilder {
  private readonly skipped: Skipped[] = []
  private readonly byId = new Map<string, SharedResult>()

  get batch(): Batch {
    return { results: [...this.byId.values()], skipped: this.skipped }
  }

  /** Gives the earlier result of the same puzzle, which is the one that counts. */
  add({ result, line }: Share): SharedResult | undefined {
    const earlier = this.byId.get(resultId(result))
    if (earlier) this.skip('repeat', line)
    this.byId.set(resultId(result), earlier ?? result)
    return earlier
  }

  skip(reason: SkipReason, line: number): void {
    const known = this.skipped.find((skipped) => skipped.reason === reason)
    if (!known) return void this.skipped.push({ reason, count: 1, lines: [line] })
    known.count++
    if (known.lines.length < LISTED_LINES) known.lines.push(line)
  }
}

/** Sorts shares by who sent them, and notes the first reason to doubt that they are all one person's. */
export class ShareSorter implements ShareListener {
  private readonly byName = new Map<string, BatchBuilder>()
  private readonly pickable: Share[] = []
  private unpickable = 0
  private doubt?: Doubt

  constructor(private readonly today: Day) {}

  get isEmpty(): boolean {
    return this.byName.size === 0
  }

  addSign({ text, line }: MessageLine): void {
    this.doubt ??= { reason: 'sign', line, text: withoutControls(text.slice(0, QUOTED_LENGTH)).trim() }
  }

  addShare(share: Share): void {
    const { result, line } = share
    const sender = senderName(share.sender)
    const builder = this.builderOf(sender)
    const fault = contradictionOf(result) ?? (isFuture(result, this.today) ? 'future' : undefined)
    if (fault) return builder.skip(fault, line)
    const earlier = builder.add(share)
    if (earlier && !canBeSameGame(earlier, result))
      this.doubt ??= { reason: 'twoResults', line, source: result.source, number: result.number }
    this.offer({ ...share, sender })
  }

  sorted(): Shares {
    const { doubt, pickable, unpickable } = this
    const named = [...this.byName]
      .filter(([name]) => name !== UNNAMED)
      .map(([name, { batch }]) => ({ name: this.shownName(name), ...batch }))
      .sort((one, other) => other.results.length - one.results.length)
    return { named, unnamed: this.builderOf(UNNAMED).batch, doubt, pickable, unpickable }
  }

  private builderOf(name: string): BatchBuilder {
    const builder = this.byName.get(name) ?? new BatchBuilder()
    this.byName.set(name, builder)
    return builder
  }

  private offer(share: Share): void {
    if (this.pickable.length === MOST_PICKABLE) return void this.unpickable++
    this.pickable.push({ ...share, lead: withoutControls(share.lead) })
  }

  /** Of two accounts with one name neither answers to the name alone. */
  private shownName(name: string): string {
    return this.byName.has(namesake(name, 2)) ? namesake(name, 1) : name
  }
}

/** The name of the first, second or later account that has `name`. */
export function namesake(name: string, place: number): string {
  return `${name} (${place})`
}

/** The results that a player claims. Unnamed ones can be claimed whole only where there is no doubt. */
export function claimed(shares: Shares, claim: Claim): Batch | undefined {
  if ('picked' in claim) return pickedBatch(shares, claim.picked)
  if (claim.name === UNNAMED) return shares.doubt ? undefined : shares.unnamed
  return shares.named.find(({ name }) => name === claim.name)
}

function pickedBatch({ pickable, unnamed }: Shares, places: readonly number[]): Batch {
  const builder = new BatchBuilder()
  for (const place of places) if (pickable[place]) builder.add(pickable[place])
  const { results, skipped } = builder.batch
  return { results, skipped: [...unnamed.skipped.filter(({ reason }) => reason !== 'repeat'), ...skipped] }
}
