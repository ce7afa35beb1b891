import type { Friend, FriendFindings } from '../../bridge/calls/friends'
import { MOST_FRIENDS } from '../../bridge/limits'
import { isSameName } from '../../bridge/same-name'
import { puzzleId, type DayResult } from '../../domain/friends/sources'
import { skippedOfAll } from '../../domain/other-results/findings'
import { findSender, senderName } from '../../domain/other-results/names'
import type { FriendBatch } from '../../domain/other-results/senders'
import { canBeSameGame } from '../../domain/other-results/share-text'
import { ProblemError } from '../problem-error'
import {
  chatNames,
  FRIEND_NAMES,
  FRIEND_RESULTS,
  friendResultId,
  resultIdsOf,
  type FriendResult,
} from '../store/friends'
import { findRecord, recordsOf, removeRecords, saveRecord } from '../store/records'
import type { Store } from '../store/store'

/* Who the friends are, what an import adds to them, and what a player can change about them. */

/** Gives the name under which a chat's name is shown. */
export function shownNames(store: Store): (chatName: string) => string {
  const changed = new Map(recordsOf(store, FRIEND_NAMES).map(({ name, shownAs }) => [name, shownAs]))
  return (chatName) => changed.get(chatName) ?? chatName
}

function friendsAmong(names: Iterable<string>, shownName: (chatName: string) => string): Friend[] {
  const friends = new Map<string, Friend>()
  for (const chatName of names) {
    const name = shownName(chatName)
    friends.set(name, { name, chatNames: [...(friends.get(name)?.chatNames ?? []), chatName] })
  }
  return [...friends.values()]
}

export function friendsOf(store: Store): Friend[] {
  const changed = recordsOf(store, FRIEND_NAMES).map(({ name }) => name)
  const [withResults, shownName] = [chatNames(store), shownNames(store)]
  // A name that has no result of its own is still remembered, for as long as its friend has any.
  const present = new Set(withResults.map(shownName))
  const names = new Set([...withResults, ...changed.filter((name) => present.has(shownName(name)))])
  return friendsAmong([...names].sort(), shownName).sort((one, other) => (one.name < other.name ? -1 : 1))
}

/** Knows a sender by any name of a friend's. Its case needn't match, unless another sender has that very name. */
export function recogniser(friends: Friend[], senders: string[]): (sender: string) => Friend | undefined {
  const shown = friends.map((friend) => [friend.name, friend] as const)
  const inChats = friends.flatMap((friend) => friend.chatNames.map((name) => [name, friend] as const))
  const [exactly, taken] = [new Map([...shown, ...inChats]), new Set(senders)]
  const free = [...exactly].filter(([name]) => !taken.has(name))
  const loosely = new Map(free.map(([name, friend]) => [name.toLowerCase(), friend]))
  return (sender) => exactly.get(sender) ?? loosely.get(sender.toLowerCase())
}

type Unseen = Omit<FriendResult, 'seenAt'>

/** What is kept for a puzzle under each of a friend's names. */
export function keptOf(
  store: Store,
  { chatNames }: Friend,
  puzzle: Pick<DayResult, 'source' | 'day'>,
): FriendResult[] {
  return chatNames.flatMap(
    (friend) => findRecord(store, FRIEND_RESULTS, friendResultId({ ...puzzle, friend })) ?? [],
  )
}

function latestOf(results: readonly DayResult[]): FriendFindings['latest'] {
  const latest = results.reduce<DayResult | undefined>(
    (one, other) => (one && one.day >= other.day ? one : other),
    undefined,
  )
  return latest && { source: latest.source, day: latest.day }
}

/** Holds the batches against what is kept. A puzzle of which a friend has a result stays as it is. */
export function planFriends(
  store: Store,
  batches: readonly FriendBatch[],
): { findings: FriendFindings; toSave: Unseen[] } {
  const [friends, sound] = [friendsOf(store), batches.filter(({ results }) => results.length > 0)]
  const recognise = recogniser(
    friends,
    batches.map(({ name }) => name),
  )
  const newcomers = sound.filter(({ name }) => !recognise(name))
  if (newcomers.length > 0 && friends.length + newcomers.length > MOST_FRIENDS)
    throw new ProblemError({ code: 'tooManyFriends', limit: MOST_FRIENDS })
  const [toSave, counts] = [new Map<string, Unseen>(), { known: 0, differing: 0 }]
  for (const { name, results } of sound) {
    const known = recognise(name)
    const friend = !known || known.chatNames.includes(name) ? name : known.chatNames[0]
    for (const result of results) {
      const key = `${puzzleId(result)}:${known?.name ?? name}`
      const kept = toSave.get(key) ?? (known && keptOf(store, known, result)[0])
      if (kept) counts[canBeSameGame(kept, result) ? 'known' : 'differing']++
      else toSave.set(key, { friend, ...result })
    }
  }
  const names = [...new Set(sound.map(({ name }) => recognise(name)?.name ?? name))]
  const latest = latestOf(toSave.size > 0 ? [...toSave.values()] : sound.flatMap(({ results }) => results))
  const findings = { names, fresh: toSave.size, ...counts, skipped: skippedOfAll(batches), latest }
  return { findings, toSave: [...toSave.values()] }
}

export function friendNamed(friends: Friend[], name: string): Friend {
  const friend = findSender(friends, name)
  if (!friend) throw new ProblemError({ code: 'friendGone' })
  return friend
}

function showAs(store: Store, names: readonly string[], shownAs: string): void {
  for (const name of names)
    if (name === shownAs) removeRecords(store, FRIEND_NAMES, [FRIEND_NAMES.idOf({ name, shownAs })])
    else saveRecord(store, FRIEND_NAMES, { name, shownAs })
}

/** Taking another friend's name would join the two, which a player must ask for. */
function requireFree(friends: Friend[], name: string): void {
  const namesake = friends.find((other) => isSameName(other.name, name))
  if (namesake) throw new ProblemError({ code: 'friendTaken', name: namesake.name })
}

export function renameFriend(store: Store, name: string, to: string): void {
  const [friends, shownAs] = [friendsOf(store), senderName(to)]
  const friend = friendNamed(friends, name)
  if (shownAs === '') throw new ProblemError({ code: 'fillIn' })
  requireFree(
    friends.filter((other) => other !== friend),
    shownAs,
  )
  showAs(store, friend.chatNames, shownAs)
}

export function joinFriends(store: Store, name: string, into: string): void {
  const friends = friendsOf(store)
  showAs(store, friendNamed(friends, name).chatNames, friendNamed(friends, into).name)
}

export function partFriend(store: Store, chatName: string): void {
  const friends = friendsOf(store)
  if (!friends.some(({ chatNames }) => chatNames.includes(chatName)))
    throw new ProblemError({ code: 'friendGone' })
  requireFree(
    friends.filter(({ name }) => name === chatName),
    chatName,
  )
  showAs(store, [chatName], chatName)
}

export function removeFriend(store: Store, name: string): void {
  for (const chatName of friendNamed(friendsOf(store), name).chatNames) {
    removeRecords(store, FRIEND_RESULTS, resultIdsOf(store, chatName))
    showAs(store, [chatName], chatName)
  }
}
