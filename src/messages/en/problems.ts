import type { FieldFault, Problem, Recovery } from '../../bridge/problems'
import type { PlayFault } from '../../domain/play/audit'
import { dayOf } from '../../domain/days'
import { capitals, grouped, worded } from '../wording'
import { dates } from './dates'
import { counted, times } from './grammar'

const UNITS = { digit: 'digits', letter: 'letters', jamo: 'jamo' }

const playFault = worded<PlayFault | FieldFault>({
  badSecret: ({ secret, why }) => `its secret “${secret}” breaks its rules. ${problem(why)}`,
  badGuess: ({ turn, guess, why }) => `guess ${turn}, “${guess}”, breaks its rules. ${problem(why)}`,
  tooManyGuesses: ({ limit }) => `it has more than the ${limit} guesses that its rules allow.`,
  guessAfterWin: 'it has a guess after the win.',
  gaveUpAfterEnd: 'it was given up after it had ended.',
  impossibleDuel: 'the computer’s half of the duel can’t have been played.',
  missingField: ({ field }) => `“${field}” is missing.`,
  badField: ({ field, value }) => (value ? `“${field}” can’t be ${value}.` : `“${field}” is missing.`),
})

export const problem: (problem: Problem) => string = worded<Problem>({
  empty: 'Type a guess first.',
  notDigits: 'Use digits only.',
  zeroNotAllowed: 'Use the digits 1 to 9. This game has no 0.',
  notLetters: 'Use only the letters of this game’s keyboard.',
  tooShort: ({ length, unit }) => `Too short: use ${length} ${UNITS[unit]}.`,
  tooLong: ({ length, unit }) => `Too long: use ${length} ${UNITS[unit]}.`,
  repeatedDigit: ({ digit }) => `${digit} is repeated. Every digit must be different.`,
  keepPlace: ({ letter, place }) => `${capitals(letter)} must stay in place ${place}.`,
  notInPlace: ({ letter, place }) => `${capitals(letter)} is not in place ${place}.`,
  useLetter: ({ letter, count }) =>
    `The guess must use ${capitals(letter)}${count > 1 ? ` ${times(count)}` : ''}.`,
  tooManyCopies: ({ letter, count }) =>
    count
      ? `${capitals(letter)} is in the word only ${times(count)}.`
      : `${capitals(letter)} is not in the word.`,
  notInList: 'Not in the word list.',
  alreadyGuessed: 'You have already tried that.',
  playOver: 'This game is over.',
  notBegun: 'Make a guess first.',
  cannotRaise: 'A game can’t be made stricter once it has begun.',
  notYourTurn: 'First answer the computer’s guess.',
  impossibleAnswer: 'No number gives all of these answers. Check this one and the earlier ones.',

  noCode: 'There is no challenge code in this text. A code begins with FC.',
  codeMistyped: 'This code is mistyped or incomplete. Check it, or ask for it again.',
  codeNewer: 'This code was made by a newer version of Full Count. Update to play it.',

  fileMissing: 'The file was not found.',
  fileUnreadable: 'The file can’t be read. Check that it is a file, and that you may open it.',
  fileEmpty: 'The file is empty.',
  fileTooLarge: ({ limitMb }) => `The file is too large: the limit is ${limitMb} MB.`,
  fileBinary: 'This is a binary file, not text. Save the words as a text or CSV file.',
  noUsableWord:
    'The file has no usable word. Words need four to eight letters, and the length you chose, if any.',
  tooManyEntries: ({ limit }) => `The file has too many entries: the limit is ${grouped(limit)}.`,

  notBackup: 'This file is not a Full Count backup. Nothing was imported.',
  backupIsCsv: 'A CSV export is for spreadsheets and can’t be imported. Choose a JSON backup.',
  backupCutOff: 'The backup is cut off: its JSON ends too early. Nothing was imported.',
  backupSyntax: ({ detail }) => `The backup is not valid JSON (${detail}). Nothing was imported.`,
  backupNewer: ({ version }) =>
    `The backup has format version ${version}, from a newer Full Count. Update to import it.`,
  badPlay: ({ number, id, fault }) =>
    `Play ${number}${id ? ` (${id})` : ''} is impossible: ${playFault(fault)} Nothing was imported.`,
  badList: ({ number, fault }) =>
    `Word list ${number} in the backup is damaged: ${playFault(fault)} Nothing was imported.`,
  badBackup: ({ fault }) => `The backup is damaged: ${playFault(fault)} Nothing was imported.`,

  diskFull: ({ path }) => `The disk is full, so nothing was saved to ${path}. Free some space and try again.`,
  readOnly: ({ path }) => `Can’t write to ${path}: it is read-only or locked. Nothing was saved.`,
  noFolder: ({ path }) =>
    `Can’t write to ${path}: a folder is missing, or a file and a folder share the name.`,
  diskError: ({ path }) => `The disk refused to read or write ${path}. It may be full. Nothing was saved.`,
  storeBusy: ({ path }) => `Another program is keeping ${path} busy. Try again in a moment.`,
  storeNewer: ({ path }) =>
    `Your history was saved by a newer version of Full Count. Update to open it. ${path} has not been changed.`,
  storeDamaged: ({ path }) =>
    `The history in ${path} is damaged. Start again to restore the newest snapshot.`,
  ownDatabase: 'That file is the history itself. Choose another name.',

  noSuchPlay: 'This play is no longer in the history.',
  noSuchDay: 'There is no daily puzzle for that day.',
  notFinished: 'The review opens when the game is over.',
  listGone: 'This word list isn’t on this computer.',
  noSecretFits: 'No secret fits all of these clues.',
  cancelled: 'Cancelled.',
  needsDesktop:
    'This needs the desktop app: a browser has no file dialogs here. The full-count command can export and import too.',
  badCall: 'The request was malformed or too large.',
  disconnected: 'Full Count is no longer running. Start it again and open its new address.',
  unexpected: ({ detail }) => `Something went wrong: ${detail}`,
})

export function recovery({ damagedFile, snapshotAt, salvaged }: Recovery): string {
  return [
    damagedFile ? 'Your history file was damaged.' : 'Your history file was missing.',
    snapshotAt
      ? `The snapshot of ${dates.day(dayOf(snapshotAt))} was restored.`
      : 'There was no good snapshot to restore.',
    salvaged ? `${counted(salvaged, 'more play')} could be rescued from the file.` : '',
    damagedFile ? `The damaged file is kept at ${damagedFile}` : '',
  ]
    .filter(Boolean)
    .join(' ')
}
