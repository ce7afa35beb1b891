import { grouped } from '../wording'
import { counted, guesses, listed } from './grammar'

export const analysis = {
  tabs: 'Coach’s tools',
  title: 'Analysis',
  allGames: 'All games',
  recent: 'Your recent games',
  noRecent: 'Finish a game, and it will wait here for its review.',
  elsewhere: 'A game played elsewhere',
  elsewhereHelp: 'On a phone or on paper, finished or still going. Nothing is recorded unless you keep it.',
  game: 'Game',
  list: 'Word list',
  answer: 'The answer, if you know it',
  answerHelp: 'Without it, you enter what each guess got, and the coach advises the next.',
  open: 'Open the board',
  resume: 'Go on with the one you entered',
  keepTitle: 'Keep this game?',
  keepHelp: 'It will feed your Progress and drills, and never your win figures.',
  playedOn: 'Played on',
  keep: 'Keep',
  kept: 'Played elsewhere',
  keptFor: (day: string): string => `${day}, played elsewhere`,
  unkeep: 'Remove this game',
  unkeepQuestion: 'Remove this kept game?',
  unkeepDetail: 'It will leave Progress and your drills. An imported result of its day stays.',
  half: 'Whose guesses',

  moves: 'Guesses',
  steps: 'Step through the guesses',
  step: { first: 'First guess', previous: 'Previous guess', next: 'Next guess', last: 'Last guess' },
  narrowed: (before: number, after: number): string => `${grouped(before)} → ${grouped(after)}`,
  narrowedInWords: (before: number, after: number): string =>
    `${counted(before, 'candidate')} before, ${grouped(after)} after`,
  turn: (turn: number): string => `Guess ${turn}`,
  nextTurn: 'What next?',
  turningPoint: 'Turning point',
  cutShort: (count: number): string => `Only the first ${guesses(count)} are reviewed.`,
  ending: {
    won: (turns: number): string => `Solved in ${guesses(turns)}.`,
    lost: (turns: number): string => `Not solved in ${guesses(turns)}.`,
    open: (turns: number): string => `${guesses(turns)} so far.`,
  },
  line: {
    won: (turns: number): string => `This line wins in ${guesses(turns)}.`,
    lost: (): string => 'This line runs out of guesses.',
    unnamed: (turns: number | null): string =>
      turns === null
        ? 'The coach’s list lacks the answer, so its line ends here.'
        : `The coach goes on with rare words, which it doesn’t name, and needs ${guesses(turns)} in all.`,
  },
  fortune: { kind: 'The feedback was kind.', harsh: 'The feedback was unkind.' },

  whatIf: (turn: number): string => `What if guess ${turn} had been…`,
  typeNext: (turn: number): string => `Type guess ${turn}`,
  typeAgain: (turn: number): string => `Type guess ${turn} again`,
  useAnyway: 'Press Enter again to use it anyway.',
  inLine: 'What if',
  coachsRows: 'The coach’s line',
  backToGame: 'Back to the game',
  retry: 'Try again from here',
  retrying: 'Trying again',
  retryHelp: 'The coach keeps quiet until you finish, and nothing is recorded.',
  otherSecret: 'Draw another secret that fits',
  secretDrawn: 'The secret is now another one that fits these rows.',
  stopRetrying: 'Show the coach',
  coachsLine: 'Let the coach play on',
  amend: 'Change this row',
  remove: 'Remove this row',
  askMarks: 'Click each tile, or press its number, until it has its colour.',
  askCount: (guess: string): string => `What did ${guess} get?`,
  markTile: (place: number, tile: string, mark: string): string => `Place ${place}, ${tile}, ${mark}`,
  marksDone: 'Done',
  contradiction: (rows: readonly number[], isListed: boolean): string => {
    const none = isListed ? 'no word of this list' : 'no possible answer'
    const clash =
      rows.length === 1
        ? `Row ${rows[0]} can’t be right as it stands: ${none} gives it.`
        : `Rows ${listed(rows.map(String))} contradict each other: ${none} gives ${rows.length === 2 ? 'both' : 'them all'}.`
    return `${clash} Check what you entered${isListed ? ', or go on if the answer is a word that the list lacks' : ''}.`
  },

  details: 'The chosen guess',
  why: 'Why',
  deduction: 'How one could have known',
  advice: (guess: string): string => `The coach would play ${guess}`,
  left: (count: number): string => counted(count, 'candidate'),
  compare: 'Compare with the best guesses',
  rareChance: (chance: string): string => `Rare words have the other ${chance}.`,
  showAll: (count: number): string => `Show ${grouped(count)} more`,
  showFewer: 'Show fewer',
  tryIt: (guess: string): string => `Try ${guess}`,
  splits: 'How the candidates split',
  played: 'Played',
  coachs: 'Coach',
  better: 'Better',
  both: 'Played, and the coach’s',
  splitFigures: (groups: number, largest: number): string =>
    `${counted(groups, 'group')}, at most ${grouped(largest)} in each`,
  came: 'What came',
  unnamed: 'Rare words, which the coach doesn’t name.',
  top: 'The best guesses',
  columns: { guess: 'Guess', expected: 'Guesses to go', risk: 'To lose' },
  couldWin: 'could win',
  safe: 'safe',
  topHelp: 'Guesses to go is the average still needed, this one included.',
  estimates: '≈ marks an estimate.',
}
