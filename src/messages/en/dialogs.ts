import { grouped } from '../wording'
import { counted } from './grammar'

export const dialogs = {
  digits: 'Digits',
  zero: 'Use 0 too',
  zeroHelp: 'A number may begin with 0.',
  innings: 'Nine innings',
  inningsHelp: 'You lose after nine misses.',
  boardsAreKept: 'Each set of rules keeps its own board and statistics.',
  strictness: 'Difficulty',
  strictnessHelp: {
    normal: 'Guess any word in the list.',
    hard: 'Correct letters stay in place, and every revealed letter is used again.',
    strict: 'Every guess must fit all the clues so far.',
  },
  onlyRelaxes:
    'Once a game has started, you can only make it easier. A harder setting applies from your next game.',
  apply: 'Apply',
  practise: 'Practise with these rules',

  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayState: { won: 'won', lost: 'lost', begun: 'in progress', open: 'not played' },
  archiveHelp: 'Past puzzles count as played, but don’t restore a day streak.',

  duelHelp:
    'You and the computer each hide a number and guess in turn. Both get equal turns, so a draw is possible.',
  level: 'Opponent',
  levelHelp: { rookie: 'Makes mistakes.', regular: 'Never wastes a clue.', ace: 'Plays like the coach.' },
  hiding: 'Your number',
  typeNumber: 'Type it in',
  typeNumberHelp: 'The app answers for you. The computer never sees your number.',
  keepInHead: 'Keep it in my head',
  keepInHeadHelp: 'You answer each of the computer’s guesses yourself.',
  startDuel: 'Start the duel',

  haveCode: 'Play a friend’s challenge',
  code: 'Challenge code',
  codeHelp: 'Paste the code, or the whole message.',
  openCode: 'Play',
  resumeChallenge: 'Resume your unfinished challenge',
  makeCode: 'Challenge a friend',
  secret: 'Secret',
  create: 'Make a code',
  yourCode: 'Your code',
  secretHelp: 'Choose the secret.',
}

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
