import type { ReadingView, SharesView } from '../../bridge/calls/other-results'
import type { Day } from '../../domain/days'
import { isLegacy } from '../../domain/encodings'
import { TABLE_SOURCES } from '../../domain/friends/sources'
import {
  asFriend,
  bareBatch,
  claimed,
  countOf,
  friendsIn,
  type Batch,
  type Claim,
  type FriendBatch,
  type Shares,
} from '../../domain/other-results/senders'
import type { Share } from '../../domain/other-results/share-finder'
import { UNNAMED } from '../../domain/other-results/sources'
import { ProblemError } from '../problem-error'
import { readBytes, readText, type Reading, type ReadOptions } from './read'

/* The reading that the import's dialog is about. It stays in the thread that made it, and ends with that. */

export { opensResults } from './read'

const LISTED_SENDERS = 1000
const LISTED_PASTED = 8
const GONE = { code: 'readingGone' } as const

let shares: Shares | undefined
/** Kept only if the player may want them read in another encoding. */
let doubtfulBytes: Uint8Array | undefined

function pastedIn({ unnamed }: Shares): SharesView['pasted'] {
  const listed = asFriend(UNNAMED, unnamed).results.slice(0, LISTED_PASTED)
  return listed.flatMap((result) =>
    TABLE_SOURCES.filter(({ id }) => id === result.source).map((source) => ({ source, result })),
  )
}

function hold(reading: Reading): ReadingView {
  shares = reading.kind === 'shares' ? reading : undefined
  if (reading.kind === 'totals')
    return { kind: 'totals', figures: reading.figures, coverage: reading.coverage }
  const { named, unnamed, doubt, asksWhose } = reading
  const senders = named
    .slice(0, LISTED_SENDERS)
    .map((sender) => ({ name: sender.name, count: countOf(sender) }))
  const pasted = asksWhose ? pastedIn(reading) : undefined
  const unlisted = named.length - senders.length
  return { kind: 'shares', senders, unlisted, unnamed: countOf(unnamed), doubt, pasted }
}

function held(): Shares {
  if (!shares) throw new ProblemError(GONE)
  return shares
}

export async function openFile(bytes: Uint8Array, options: ReadOptions): Promise<ReadingView> {
  const reading = await readBytes(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options)
  const isDoubtful = options.encoding !== undefined || isLegacy(reading.encoding ?? 'utf-8')
  doubtfulBytes = isDoubtful ? bytes : undefined
  return { ...hold(reading), encoding: isDoubtful ? reading.encoding : undefined }
}

export function reopenFile(options: ReadOptions): Promise<ReadingView> {
  if (!doubtfulBytes) throw new ProblemError(GONE)
  return openFile(doubtfulBytes, options)
}

export function openPaste(text: string, today: Day): ReadingView {
  return hold(readText(text, { today }))
}

export function pickableShares(): { shares: Share[]; unlisted: number } {
  return { shares: held().pickable, unlisted: held().unpickable }
}

/** `others` are the senders whom the claim passes over. */
export function claimedBatch(
  claim: Claim,
  friends: readonly string[] = [],
): { batch: Batch; others: string[]; friends: FriendBatch[] } {
  const batch = claimed(held(), claim)
  if (!batch) throw new ProblemError(GONE)
  const others = held().named.filter((sender) => sender !== batch)
  return { batch, others: others.map(({ name }) => name), friends: friendsIn(held(), claim, friends) }
}

/** A paste's results, if there is nothing to ask: they are bare, or all under a name that the player has claimed. */
export function ownBatchIn(text: string, today: Day, ownNames: readonly string[]): Batch | undefined {
  const reading = readText(text, { today })
  if (reading.kind === 'totals') return undefined
  const { named, unnamed, doubt } = reading
  if (unnamed.dailies?.results.length) return undefined
  if (!doubt) return bareBatch(reading)
  const isAlone = named.length === 1 && unnamed.results.length === 0
  const isOwn = isAlone && ownNames.includes(named[0].name) && named[0].skipped.length === 0
  return isOwn && named[0].results.length > 0 ? named[0] : undefined
}
