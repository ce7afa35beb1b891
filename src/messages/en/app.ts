import type { ImportReport } from '../../bridge/views'
import { grouped } from '../wording'
import { counted } from './grammar'

export const app = {
  name: 'Full Count',
  navigation: 'Main',
  loading: 'Loading…',
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  tryAgain: 'Try again',
  cannotStart: 'Full Count can’t open your history',

  settings: 'Settings',
  lookAndSound: 'Look and sound',
  language: 'Language',
  languages: { system: 'System', ko: '한국어', en: 'English' },
  theme: 'Theme',
  themes: { system: 'System', day: 'Day', night: 'Night' },
  colourBlind: 'Colour-blind palette',
  colourBlindHelp: 'Orange and blue, on the board and in shared results.',
  sound: 'Sounds',
  soundHelp: 'Quiet tones for keys, results and wins.',

  data: 'Your history',
  dataHelp:
    'Every guess is saved on this computer as you play. Importing a backup merges it in, and deletes nothing.',
  exportJson: 'Export a backup…',
  exportCsv: 'Export as CSV…',
  import: 'Import a backup…',
  working: 'Working…',
  exported: (plays: number, path: string): string => `Exported ${counted(plays, 'play')} to ${path}`,
  imported: ({ added, updated, unchanged, lists }: ImportReport): string =>
    `Added ${counted(added, 'play')}${lists ? ` and ${counted(lists, 'word list')}` : ''}, updated ${grouped(updated)}, already here ${grouped(unchanged)}.`,
  reset: 'Reset history…',
  resetQuestion: 'Reset your history and statistics?',
  resetHelp:
    'Every play is removed. A backup is saved first, and importing it brings them back. Word lists and settings stay.',
  resetConfirm: 'Back up and reset',
  resetDone: (path: string): string => `The history was reset. Its backup is at ${path}`,
  showFolder: 'Show the data folder',
  showLog: 'Show the error log',

  help: 'Help',
  shortcuts: 'Keyboard shortcuts',
  shortcut: {
    submit: 'Submit the guess, or play again',
    erase: 'Delete a tile',
    move: 'Move between tiles',
    gap: 'Leave a gap',
    paste: 'Paste a guess or a challenge code',
    screens: 'Baseball, Words, Stats',
    zoom: 'Zoom in, out, or reset',
  },
  about: 'About Full Count',
  version: (version: string): string => `Version ${version}`,
  tagline:
    'Number Baseball and a daily word. Offline, with no account and no tracking. Free under the MIT licence.',
  credits: 'Credits',
  credit: {
    english: 'English words',
    definitions: 'Definitions',
    korean: 'Korean words',
    filters: 'Word filters',
    typeface: 'Typeface',
    icons: 'Icons',
    software: 'Software',
  },
  licences:
    'Many definitions are shortened or model-written. The full licence texts are in the app’s resources folder.',
}

export const menu = {
  game: '&Game',
  newGame: 'New game',
  quit: 'Quit',
  edit: '&Edit',
  undo: 'Undo',
  redo: 'Redo',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select all',
  view: '&View',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  resetZoom: 'Actual size',
  togglefullscreen: 'Full screen',
  window: '&Window',
  minimize: 'Minimise',
  close: 'Close window',
  hide: 'Hide Full Count',
  hideOthers: 'Hide others',
  help: '&Help',
  files: { backup: 'Full Count backups', list: 'Word lists', csv: 'Spreadsheets', any: 'All files' },
}
