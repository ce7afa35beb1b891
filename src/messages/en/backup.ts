import type { BackupProblem, Exported, ImportReport, Recovery, ResetView } from '../../bridge/calls/backup'
import { dayOf } from '../../domain/days'
import type { PlayFault } from '../../domain/play/audit'
import type { FieldFault } from '../../domain/schemas'
import { grouped, printable, sentences, worded, type Wording } from '../wording'
import { counted, dates } from './grammar'
import { players } from './players'
import { refusal } from './refusals'

function holdings(plays: number, others: number): string {
  return counted(plays, 'play') + (others ? ` and ${counted(others, 'other record')}` : '')
}

export const backup = {
  data: 'Your history',
  dataHelp:
    'Every guess is saved on this computer as you play. Importing a backup merges it in, and deletes nothing.',
  exportJson: 'Export a backup…',
  exportCsv: 'Export as CSV…',
  import: 'Import a backup…',
  working: 'Working…',
  exported: ({ plays, path, player }: Exported): string =>
    `Exported ${counted(plays, 'play')}${player ? ` of ${printable(players.nameOf(player))}` : ''} to ${path}`,
  imported: ({ added, updated, unchanged, lists, others, restored, forked }: ImportReport): string =>
    sentences(
      `Added ${counted(added, 'play')}${lists ? ` and ${counted(lists, 'word list')}` : ''}, updated ${grouped(updated)}, already here ${grouped(unchanged)}.`,
      others && `Drills, other games’ results and friends’ results: ${grouped(others)} added.`,
      restored && `That brought back ${counted(restored, 'deleted record')}.`,
      forked && `${counted(forked, 'play or list', 'plays or lists')} had gone two ways, and both are kept.`,
    ),
  reset: 'Reset history…',
  resetQuestion: 'Reset your history and statistics?',
  resetHelp:
    'Every play, drill, result from another game and friend is removed. A backup is saved first, so you can undo this here at any time. Word lists and settings stay.',
  resetReaches: 'The reset reaches your other computers too, and so does undoing it.',
  resetConfirm: 'Back up and reset',
  resetDone: (path: string): string => `The history was reset. Its backup is at ${path}`,
  resets: 'Resets that can be undone',
  pastReset: ({ at, plays, others }: ResetView): string =>
    `Reset on ${dates.moment(at)} · ${holdings(plays, others)}`,
  undo: 'Undo',
  undone: ({ added, updated, others = 0 }: ImportReport): string =>
    `The reset was undone. Brought back: ${holdings(added + updated, others)}.`,
  showFolder: 'Show the data folder',
  unprotected: ({ code }: { code: string }): string =>
    `Your games are saved, but their safety copy can’t be written: ${code === 'diskFull' ? 'the disk is full. Free some space' : 'its folder is locked, or the disk refuses. Put that right'}, and it will catch up by itself.`,
}

const playFault = worded<PlayFault | FieldFault>({
  badSecret: ({ secret, why }) => `its secret “${secret}” breaks its rules. ${refusal(why)}`,
  badGuess: ({ turn, guess, why }) => `guess ${turn}, “${guess}”, breaks its rules. ${refusal(why)}`,
  tooManyGuesses: ({ limit }) => `it has more than the ${limit} guesses that its rules allow.`,
  mostGuesses: ({ limit }) => `it has more than ${grouped(limit)} guesses, which is the limit.`,
  guessAfterWin: 'it has a guess after the win.',
  gaveUpAfterEnd: 'it was given up after it had ended.',
  impossibleDuel: 'the rival’s half of the duel can’t have been played.',
  missingField: ({ field }) => `“${field}” is missing.`,
  badField: ({ field, value }) => (value ? `“${field}” can’t be ${value}.` : `“${field}” is missing.`),
})

const STOPS = {
  diskFull: 'the disk is full. Free some space',
  diskError: 'the disk refused to read or write. Check that it has room',
  readOnly: 'a file is read-only or held by another program. Put that right',
}

export const backupProblems: Wording<BackupProblem> = {
  notBackup: 'This file is not a Full Count backup. Nothing was imported.',
  backupIsCsv: 'A CSV export is for spreadsheets and can’t be imported. Choose a JSON backup.',
  backupNotUnicode:
    'The backup was saved in an older encoding, so its words could be misread. Save it as UTF-8 and try again. Nothing was imported.',
  backupCutOff: 'The backup is cut off: its JSON ends too early. Nothing was imported.',
  backupSyntax: ({ detail }) => `The backup is not valid JSON (${detail}). Nothing was imported.`,
  backupNewer: ({ version }) =>
    `The backup has format version ${version}, from a newer Full Count. Update to import it.`,
  badPlay: ({ number, id, fault }) =>
    `Play ${number}${id ? ` (${printable(id)})` : ''} is impossible: ${printable(playFault(fault))} Nothing was imported.`,
  badList: ({ number, fault }) =>
    `Word list ${number} in the backup is damaged: ${printable(playFault(fault))} Nothing was imported.`,
  badBackup: ({ fault }) => `The backup is damaged: ${printable(playFault(fault))} Nothing was imported.`,

  diskFull: ({ path }) => `The disk is full, so nothing was saved to ${path}. Free some space and try again.`,
  readOnly: ({ path }) => `Can’t write to ${path}: it is read-only or locked. Nothing was saved.`,
  noFolder: ({ path }) =>
    `Can’t write to ${path}: a folder is missing, or a file and a folder share the name.`,
  diskError: ({ path }) => `The disk refused to read or write ${path}. It may be full. Nothing was saved.`,
  storeBusy: ({ path }) => `Another program is keeping ${path} busy. Try again in a moment.`,
  storeNewer: ({ path }) =>
    `Your history was saved by a newer version of Full Count. Update to open it. ${path} has not been changed.`,
  storeDamaged: ({ path }) => `The history in ${path} is damaged. Start again to have it mended.`,
  recoveryStopped: ({ cause, path }) =>
    `Your history is being restored, but ${STOPS[cause]}, then try again: it goes on where it stopped. Everything is still in ${path}`,
  historyTooLarge: ({ limitMb }) =>
    `The history would pass ${limitMb} MB, which is the limit that keeps its backups importable. Nothing was saved. Delete a large word list and try again.`,
  ownDatabase: 'That is part of the history itself. Choose another name.',
  noDataFolder: ({ folder }) => `There is no data folder at ${folder}. Nothing was exported.`,
  emptyOverFile: ({ file }) =>
    `This history is empty, so ${file} was left as it is. Check the player, or choose another name.`,
}

function mending({ mendedFrom, snapshotAt, plays }: Recovery): string {
  const count = plays === undefined ? '' : `, and has ${counted(plays, 'play')}`
  if (mendedFrom === 'journal') return `It was made again from its safety copy${count}.`
  if (snapshotAt) return `It was made again from its snapshot of ${dates.day(dayOf(snapshotAt))}${count}.`
  return `It had no safety copy, so it was made again from what could still be read${count}.`
}

export function recovery(told: Recovery): string {
  const { damagedFile, mendedFrom, mayLack } = told
  return sentences(
    mendedFrom === 'database'
      ? 'Part of your history’s safety copy was damaged, and has been written again. Nothing was lost.'
      : `Your history file was ${damagedFile ? 'damaged' : 'missing'}. ${mending(told)}`,
    mayLack && 'Some changes may be missing.',
    damagedFile && `The damaged file is kept at ${damagedFile}`,
  )
}
