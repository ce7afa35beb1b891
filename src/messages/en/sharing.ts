import type {
  Exchanged,
  FoundHistory,
  News,
  SharingProblem,
  SharingTrouble,
} from '../../bridge/calls/sharing'
import type { Moment } from '../../domain/days'
import { printable, type Wording } from '../wording'
import { counted, dates } from './grammar'

function news({ plays, deletedPlays, others }: News): string {
  const parts = [
    plays && counted(plays, 'play'),
    deletedPlays && `the deletion of ${counted(deletedPlays, 'play')}`,
    others && counted(others, 'other record'),
  ]
  return parts.filter(Boolean).join(', ') || 'nothing new'
}

function history({ player, plays, computer }: FoundHistory): string {
  return printable(
    `${player ? `${player}’s history` : 'a history'} of ${counted(plays, 'play')}, from ${computer}`,
  )
}

export const sharing = {
  title: 'On several computers',
  help: 'Choose a folder that Dropbox, iCloud Drive, OneDrive or Syncthing carries between your computers, and choose the same one on each. Full Count only reads and writes that folder, and never goes online.',
  start: 'Keep this history in step with another computer',
  path: 'The folder’s full path',
  use: 'Use this folder',
  folder: 'Shared folder:',
  computers: 'Other computers',
  heard: (at: Moment): string => `last heard from on ${dates.moment(at)}`,
  nobodyYet: 'No other computer has been heard from yet. Choose the same folder there.',
  stop: 'Turn off',
  stopped: 'Turned off. Everything stays on this computer, and in the folder.',
  joinQuestion: 'Make the two histories one?',
  joinHelp: (found: FoundHistory): string =>
    `The folder holds ${history(found)}. Its plays will be added here, and yours there. Go on only if that history is yours too.`,
  join: 'Merge them',
  joinLater: 'Merge them…',
  joinFlag: 'If it is yours too, add --join.',
  exchanged: ({ came, went, incomplete }: Exchanged): string =>
    `Came in: ${news(came)}. Went out: ${news(went)}.${incomplete ? ` Still arriving: ${counted(incomplete, 'file')}.` : ''}`,
  since: ({ since }: SharingTrouble): string => `Not in step since ${dates.moment(since)}.`,
}

const CATCHES_UP = 'Your games are safe on this computer, and will catch up.'

export const sharingProblems: Wording<SharingProblem> = {
  noSuchFolder: ({ folder }) => `There is no folder “${folder}”. Give the full path of one that exists.`,
  sharedFolderMissing: ({ folder }) => `The folder ${folder} isn’t there, or can’t be read. ${CATCHES_UP}`,
  sharedFolderUnwritable: ({ folder, isFull }) =>
    `The folder ${folder} ${isFull ? 'is full' : 'can’t be written to'}. ${CATCHES_UP}`,
  sharedFolderNewer: ({ folder }) =>
    `The folder ${folder} has files from a newer Full Count, which were left untouched. Update to take them in.`,
  anotherHistory: (found) =>
    `The folder ${found.folder} holds ${history(found)}, which isn’t known to be this player’s. It wasn’t merged.`,
}
