import type { FriendFindings, FriendProblem } from '../../bridge/calls/friends'
import type { Outcome } from '../../domain/play/modes'
import { grouped, sentences, type Wording } from '../wording'
import { counted } from './grammar'

const NAMED = 4

function people(names: string[]): string {
  if (names.length > NAMED) return counted(names.length, 'friend')
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names[0]
}

function ordinal(rank: number): string {
  return rank + (Math.floor(rank / 10) % 10 === 1 ? 'th' : (['th', 'st', 'nd', 'rd'][rank % 10] ?? 'th'))
}

function alreadyKept({ known, differing }: FriendFindings): string {
  return sentences(
    known > 0 && `${counted(known, 'result')} from friends ${known === 1 ? 'was' : 'were'} already here.`,
    differing > 0 && `For ${counted(differing, 'puzzle')} a friend has another result here, which stays.`,
  )
}

function record({ won, drawn, lost }: Record<Outcome, number>): string {
  return `${won} won, ${drawn} drawn, ${lost} lost`
}

export const friends = {
  title: 'Friends',
  view: { table: 'Table', record: 'Your record' },
  you: 'You',
  /** For a text that others will read. */
  me: 'Me',
  rank: 'Rank',
  name: 'Name',
  average: 'Average',
  daysWon: 'Days won',
  against: 'You against them',
  record,
  figures: (played: number, daysWon = 0): string =>
    `${played} played${daysWon > 0 ? `, ${counted(daysWon, 'day')} won` : ''}`,
  unranked: 'A rank takes at least half as many games as the keenest has played.',
  coachHelp: 'The coach plays each daily that you finish.',
  showAll: (count: number): string => `Show all ${grouped(count)}`,
  andMore: (count: number): string => `and ${grouped(count)} more`,
  alone:
    'Paste a friend’s result anywhere in this window, or drop a chat’s export on it, and they join the table.',
  nobody: 'Nobody has a result in this month.',
  unread: (name: string): string => `${name}’s history can’t be read just now, so it is left out.`,
  earlierMonth: 'Earlier month',
  laterMonth: 'Later month',
  copyText: 'Copy as text',
  copyPicture: 'Copy as a picture',
  race: 'The race',
  raceHelp: 'Average guesses so far',
  days: 'Day by day',
  earlierDay: 'Earlier day',
  laterDay: 'Later day',
  wonTheDay: 'Won the day',
  veiled: (names: string[]): string => `${people(names)} played. Finish this daily to see how.`,
  deleteResult: (name: string): string => `Delete ${name}’s result`,
  deletedResult: (name: string): string => `Deleted ${name}’s result.`,
  winners: 'Earlier winners',

  place: (table: string, rank: number | null, of: number): string =>
    rank === null
      ? `${table}: a few more games, and you have a rank this month`
      : `${table}: you are ${ordinal(rank)} of ${grouped(of)} this month`,
  againstCoach: (table: string, against: Record<Outcome, number>): string =>
    `${table}: ${record(against)} against the coach this month`,
  coachScore: (guesses: number): string => `coach ${guesses}`,

  manage: 'People…',
  manageTitle: 'People',
  joinTables: 'Put me in the tables of the other players at this computer',
  joinTablesHelp: 'They see your results of the dailies, Wordle and 꼬들, and nothing else.',
  noFriends: 'You keep no friend’s results yet.',
  friend: 'Friend',
  rename: 'Rename',
  samePerson: 'Is the same person as',
  choose: 'Choose…',
  join: 'Join',
  inChats: 'In chats',
  part: (name: string): string => `${name} is somebody else`,
  remove: 'Remove…',
  removeQuestion: (name: string): string => `Remove ${name}?`,
  removeDetail: 'This deletes their name and all of their results, from every table.',

  keep: 'Keep the others’ results too, for a table',
  keepHelp: 'Only their names and results are saved, never a message.',
  keepWhose: 'Whose results to keep',
  noneOfThese: 'None of these',
  knownAs: (sender: string, name: string): string => (sender === name ? name : `${sender} (${name})`),
  whose: 'Whose is this?',
  someoneNew: 'Someone new',
  mine: 'Mine',
  ownArePlays: 'Your own Full Count games are in your history already, so their share texts are left out.',
  found: (found: FriendFindings): string =>
    sentences(
      found.fresh > 0 && `${counted(found.fresh, 'new result')} from ${people(found.names)}.`,
      alreadyKept(found),
    ),
  kept: (found: FriendFindings): string =>
    sentences(
      found.fresh > 0 && `Kept ${counted(found.fresh, 'result')} from ${people(found.names)}.`,
      alreadyKept(found),
    ),
  onlyNames: 'Of the others, only names and results are kept. No messages are saved.',
  needsName:
    'A Full Count result with no sender was left out. It can only be a friend’s: paste it into the app’s window, and say whose it is.',
  latestMonth: (month: string): string => `The latest results are in --month ${month}.`,
}

export const friendProblems: Wording<FriendProblem> = {
  friendGone: 'This friend has been renamed or removed.',
  friendTaken: ({ name }) => `There is already a friend called ${name}.`,
  tooManyFriends: ({ limit }) => `That would make too many friends: the limit is ${grouped(limit)}.`,
}
