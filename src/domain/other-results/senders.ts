import { addDays, type Day } from '../days'
import { faultOf } from '../friends/daily-text'
import { asDayResult, puzzleId, type DayResult } from '../friends/sources'
import { LISTED_LINES, skippedOfAll } from './findings'
import { senderName, withoutControls } from './names'
import type { DailyShare, MessageLine, Share, ShareListener } from './share-finder'
import { canBeSameGame, contradictionOf, type Contradiction, type SharedResult } from './share-text'
import { MOST_PICKABLE, UNNAMED, isFuture, resultId, type PuzzleNumber } from './sources'

export type SkipReason = Contradiction | 'future' | 'repeat' | 'notDaily'

/** `lines` holds only the first `LISTED_LINES`. */
export interface Skipped {
  reason: SkipReason
  count: number
  lines: number[]
}

/** Some results, one for each puzzle, and what was skipped among them. */
export interface Batch<Result = SharedResult> {
  results: Result[]
  skipped: Skipped[]
}

/** Results of our own dailies can only be a friend's, since the player's own are plays. */
interface Sent extends Batch {
  dailies?: Batch<DayResult>
}

interface Sender extends Sent {
  name: string
}

export interface FriendBatch extends Batch<DayResult> {
  name: string
}

/** Why results without a name can't be taken as the player's. */
export type Doubt =
  | { reason: 'sign'; line: number; text: string }
  | { reason: 'twoDailies'; line: number }
  | ({ reason: 'twoResults'; line: number } & PuzzleNumber)

/** The results in a text, by who sent them. */
export interface Shares {
  /** Those with the most results first. */
  named: Sender[]
  unnamed: Sent
  /** Whether the text has results of our own dailies under no name, and all that it has can be one person's. */
  asksWhose: boolean
  /** Without one, the text is bare share texts, and so the player's own. */
  doubt?: Doubt
  /** Everybody's sound results in the text's order, up to `MOST_PICKABLE`, and the number of those beyond. */
  pickable: Share[]
  unpickable: number
}

/** Which of them a player says are theirs: a sender's, those at some places in `pickable`, or none, as all are a friend's. */
export type Claim = { name: string } | { picked: number[] } | { friend: string }

const QUOTED_LENGTH = 60

class BatchBuilder<Result> {
  private readonly skipped: Skipped[] = []
  private readonly byId = new Map<string, Result>()

  constructor(private readonly idOf: (result: Result) => string) {}

  get batch(): Batch<Result> {
    return { results: [...this.byId.values()], skipped: this.skipped }
  }

  /** Gives the earlier result of the same puzzle, which is the one that counts. */
  add({ result, line }: { result: Result; line: number }): Result | undefined {
    const earlier = this.byId.get(this.idOf(result))
    if (earlier) this.skip('repeat', line)
    this.byId.set(this.idOf(result), earlier ?? result)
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
  private readonly byName = new Map<string, BatchBuilder<SharedResult>>()
  private readonly dailiesByName = new Map<string, BatchBuilder<DayResult>>()
  /** The lines on which our own texts without a sender begin. */
  private readonly unnamedHeadings = new Set<number>()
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

  addDaily(share: DailyShare): void {
    const [{ result, line }, sender] = [share, senderName(share.sender)]
    const builder = this.dailyBuilderOf(sender)
    if (sender === UNNAMED) this.unnamedHeadings.add(line)
    const fault = faultOf(share) ?? (result.day > addDays(this.today, 1) ? 'future' : undefined)
    if (fault) return builder.skip(fault, line)
    const earlier = builder.add(share)
    if (earlier && !canBeSameGame(earlier, result)) this.doubt ??= { reason: 'twoDailies', line }
  }

  sorted(): Shares {
    const { doubt, pickable, unpickable } = this
    const named = [...this.byName.keys()]
      .filter((name) => name !== UNNAMED)
      .map((name) => ({ name: this.shownName(name), ...this.sentBy(name) }))
      .sort((one, other) => countOf(other) - countOf(one))
    const unnamed = this.sentBy(UNNAMED)
    const isOneText = this.unnamedHeadings.size === 1 && named.length + unnamed.results.length === 0
    const asksWhose = Boolean(unnamed.dailies?.results.length) && (!doubt || isOneText)
    return { named, unnamed, asksWhose, doubt, pickable, unpickable }
  }

  private sentBy(name: string): Sent {
    return { ...this.builderOf(name).batch, dailies: this.dailiesByName.get(name)?.batch }
  }

  private builderOf(name: string): BatchBuilder<SharedResult> {
    const builder = this.byName.get(name) ?? new BatchBuilder<SharedResult>(resultId)
    this.byName.set(name, builder)
    return builder
  }

  private dailyBuilderOf(name: string): BatchBuilder<DayResult> {
    const builder = this.dailiesByName.get(name) ?? new BatchBuilder<DayResult>(puzzleId)
    this.dailiesByName.set(name, builder)
    this.builderOf(name)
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

export function countOf({ results, dailies }: Sent): number {
  return results.length + (dailies?.results.length ?? 0)
}

/** All that somebody sent, as it is kept of a friend. */
export function asFriend(name: string, { results, skipped, dailies }: Sent): FriendBatch {
  return {
    name,
    results: [...results.map(asDayResult), ...(dailies?.results ?? [])],
    skipped: [...skipped, ...(dailies?.skipped ?? [])],
  }
}

/** What is to be kept of the senders with these names, less the one whom the player claims to be. */
export function friendsIn(shares: Shares, claim: Claim, names: readonly string[]): FriendBatch[] {
  if ('friend' in claim)
    return senderName(claim.friend) ? [asFriend(senderName(claim.friend), shares.unnamed)] : []
  const wanted = new Set(names.filter((name) => !('name' in claim) || name !== claim.name))
  return shares.named.filter(({ name }) => wanted.has(name)).map((sender) => asFriend(sender.name, sender))
}

/** The name of the first, second or later account that has `name`. */
export function namesake(name: string, place: number): string {
  return `${name} (${place})`
}

/** The results that a player claims. Unnamed ones can be claimed whole only where there is no doubt. */
export function claimed(shares: Shares, claim: Claim): Batch | undefined {
  if ('friend' in claim) return shares.asksWhose ? { results: [], skipped: [] } : undefined
  if ('picked' in claim) return pickedBatch(shares, claim.picked)
  if (claim.name === UNNAMED) return shares.doubt ? undefined : bareBatch(shares)
  return shares.named.find(({ name }) => name === claim.name)
}

/** Of bare share texts. Our own among them are never the player's to keep, but one that was skipped is told of. */
export function bareBatch({ unnamed }: Shares): Batch {
  return { results: unnamed.results, skipped: skippedOfAll([unnamed, unnamed.dailies ?? { skipped: [] }]) }
}

function pickedBatch({ pickable, unnamed }: Shares, places: readonly number[]): Batch {
  const builder = new BatchBuilder<SharedResult>(resultId)
  for (const place of places) if (pickable[place]) builder.add(pickable[place])
  const { results, skipped } = builder.batch
  return { results, skipped: [...unnamed.skipped.filter(({ reason }) => reason !== 'repeat'), ...skipped] }
}
