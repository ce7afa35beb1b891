import type { ListProblem } from '../../bridge/calls/lists'
import { grouped, type Wording } from '../wording'
import { counted } from './grammar'

export const lists = {
  intro:
    'Play your own words: a class’s vocabulary, or another language. Any text, CSV or JSON file with words of four to eight letters will do.',
  isBackup: 'This is a backup, not a word list. Choose “Import a backup” in Settings.',
  choose: 'Choose a file…',
  orDrop: 'or drop it anywhere in this window',
  reading: 'Reading the file…',
  size: (size: number, length: number): string => `${counted(size, 'word')} of length ${length}`,
  play: 'Play',
  delete: 'Delete',
  deleteQuestion: (name: string): string => `Delete “${name}”?`,
  historyStays: 'Its plays stay in your history and statistics.',
  preview: 'What was read',
  andMore: (count: number): string => `and ${grouped(count)} more`,
  length: 'Word length',
  name: 'Name',
  withBundled: (language: string): string => `Also accept the built-in ${language} words as guesses`,
  save: 'Save and play',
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
    'The file has no usable word. Words need four to eight letters, and the length you chose, if any.',
  tooManyEntries: ({ limit }) => `The file has too many entries: the limit is ${grouped(limit)}.`,
}
