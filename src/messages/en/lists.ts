import type { ListProblem } from '../../bridge/calls/lists'
import { grouped, type Wording } from '../wording'
import { counted } from './grammar'

export const lists = {
  intro:
    'Play your own words: a class’s vocabulary, or another language. Any text, CSV or JSON file with words of four to eight letters will do.',
  choose: 'Choose a file…',
  type: 'Type or paste words',
  orDrop: 'You can also drop a file anywhere in this window.',
  reading: 'Reading…',
  // eslint-disable-next-line no-restricted-syntax -- The English noun, not the game.
  size: (size: number, length: number): string => `${counted(size, 'word')} of length ${length}`,
  play: 'Play',
  edit: 'Edit',
  delete: 'Delete',
  deleteQuestion: (name: string): string => `Delete “${name}”?`,
  historyStays: 'Its plays stay in your history and statistics.',
  newList: 'New list',
  editing: (name: string): string => `Edit “${name}”`,
  words: 'Words',
  wordsHelp:
    'One word a line, with its meaning after “ = ” if you like. You can paste cells from a spreadsheet.',
  wordsExample: 'apple = a round fruit\nlemon\ngrape',
  noWordsYet: 'No usable word yet. A word needs four to eight letters.',
  tooLongToEdit: 'This list is too long to edit here. To change its words, add a file under the same name.',
  table: 'The first rows',
  tickColumns: 'Tick the columns that hold the words. With none ticked, every cell is a word.',
  column: (number: number, header?: string): string => `${number}${header ? ` (${header})` : ''}`,
  columnNamed: (column: string): string => `Column ${column}`,
  row: 'Row',
  headerRow: 'Header row',
  meanings: 'Meanings',
  none: 'None',
  language: 'Language',
  otherLanguage: 'Another language',
  encoding: 'Encoding',
  ignoreAccents: 'Ignore accents',
  ignoreAccentsHelp: 'Then ELEVE is élève.',
  preview: 'What was read',
  andMore: (count: number): string => `and ${grouped(count)} more`,
  explained: (count: number): string => `${grouped(count)} with a meaning`,
  sameAs: (name: string): string => `You already have these words, as “${name}”. That list stays as it is.`,
  length: 'Word length',
  name: 'Name',
  withBundled: (language: string): string => `Also accept the built-in ${language} words as guesses`,
  save: 'Save and play',
  saveChanges: 'Save changes',
  replace: (name: string): string => `Replace “${name}”`,
  replaceHelp: 'You have a list of this name. It will get these words, and keep its history.',
  discardQuestion: 'Discard what you typed?',
  discardDetail: 'The changes to this list have not been saved.',
  discard: 'Discard',
  keepEditing: 'Keep editing',
  readAs: (encoding: string): string => `Read as ${encoding}; if that is wrong, give --encoding`,
  tookColumns: (columns: string): string => `Took column ${columns}; --column picks another`,
  skipped: (count: number, reason: string, lines: number[]): string =>
    `Skipped ${counted(count, 'entry', 'entries')}: ${reason} (${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}${count > lines.length ? ', …' : ''})`,
  skipReason: {
    length: 'another length',
    notLetters: 'not only letters',
    repeat: 'repeated',
    heading: 'a title or header',
    otherScript: 'another alphabet',
  },
}

export const listProblems: Wording<ListProblem> = {
  fileMissing: 'The file was not found.',
  fileUnreadable: 'The file can’t be read. Check that it is a file, and that you may open it.',
  fileEmpty: 'The file is empty.',
  fileTooLarge: ({ limitMb }) => `The file is too large: the limit is ${limitMb} MB.`,
  fileBinary: 'This is a binary file, not text. Save the words as a text or CSV file.',
  noUsableWord:
    'The file has no usable word. Words need four to eight letters, and the length and column you chose, if any.',
  tooManyEntries: ({ limit }) => `The file has too many entries: the limit is ${grouped(limit)}.`,
  tooManyLetters: ({ limit }) =>
    `These words have too many different letters for a keyboard: the limit is ${grouped(limit)}.`,
  noSuchColumn: ({ column, width }) =>
    `There is no column “${column}”. The file has ${counted(width, 'column')}.`,
  listIsBackup: 'This is a backup, not a word list. Choose “Import a backup” in Settings.',
  listNameTaken: ({ name }) => `You already have a list named “${name}”. Choose another name.`,
}
