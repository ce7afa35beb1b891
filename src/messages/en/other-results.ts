import type { Day } from '../../domain/days'
import type { SourceFindings } from '../../domain/other-results/findings'
import type { ResultsRefusal } from '../../domain/other-results/refusal'
import type { Skipped, SkipReason } from '../../domain/other-results/sharers'
import type { Source } from '../../domain/other-results/sources'
import type { Mismatch } from '../../domain/other-results/totals'
import { grouped, type Wording } from '../wording'
import { dates } from './dates'
import { counted, guesses } from './grammar'

const SOURCE: Record<Source, string> = { wordle: 'Wordle', kordle: '꼬들' }

const SKIP_REASON: Record<SkipReason, string> = {
  number: 'no puzzle has that number',
  score: 'the score isn’t 1 to 6, or X',
  rowWidth: 'a row has the wrong number of squares',
  rowCount: 'the score and the number of rows disagree',
  lastRow: 'a win whose last row isn’t all right',
  earlyWin: 'it goes on after a row that is all right, or calls that a loss',
  repeat: 'its number came earlier, and the first one counts',
}

const MISMATCH: Record<Mismatch['figure'], (stated: string, actual: string) => string> = {
  wins: (stated, actual) => `the distribution has ${stated} wins, but only ${actual} games were played`,
  won: (stated, actual) => `${stated} games are given as won, but the distribution has ${actual}`,
  lost: (stated, actual) => `${stated} games are given as lost, but played less won is ${actual}`,
  winPercent: (stated, actual) => `the distribution makes the win rate ${actual}%, not ${stated}%`,
  maxStreak: (stated, actual) => `the longest streak, ${stated}, is more than all ${actual} wins`,
  currentStreak: (stated, actual) => `the current streak, ${stated}, is more than the longest, ${actual}`,
}

function span({ from, to }: SourceFindings): string {
  return from === to ? dates.day(from) : `${dates.day(from)} to ${dates.day(to)}`
}

export const results = {
  title: 'Other games',
  source: SOURCE,
  from: 'From',
  invitation: 'Bring your record with you',
  invitationHelp:
    'Results from Wordle and 꼬들 get their own figures here, apart from your Full Count games.',
  pasteHint: 'Paste a share text anywhere in this window, or drop a chat’s export on it.',
  chooseFile: 'Choose a chat export…',
  typeTotals: 'Enter totals…',
  remove: 'Remove…',
  removeQuestion: (source: Source): string => `Remove everything from ${SOURCE[source]}?`,
  removeDetail: (count: number, hasTotals: boolean): string =>
    `This deletes ${[count > 0 && counted(count, 'result'), hasTotals && 'the totals'].filter(Boolean).join(' and ')}. Your other games stay.`,
  confirmRemove: 'Remove',
  includesTotals: (played: number, asOf: Day): string =>
    `Includes totals of ${counted(played, 'game')} as of ${dates.day(asOf)}. Results up to that day fill the calendar and aren’t counted again.`,
  calendarSummary: (won: number, lost: number): string => `${won} won, ${lost} lost`,
  grids: 'Results',
  number: (number: number): string => `No. ${grouped(number)}`,
  noRows: 'Shared without its squares',
  analyse: 'Analyse',

  importTitle: 'Import results',
  reading: 'Reading…',
  whoAreYou: 'Which of these is you?',
  noName: '(no name)',
  shared: (count: number): string => counted(count, 'result'),
  morePeople: (count: number): string => `and ${counted(count, 'more person', 'more people')}`,
  found: 'What was found',
  sourceFound: (found: SourceFindings): string =>
    `${counted(found.fresh + found.known, 'result')} from ${SOURCE[found.source]}, ${span(found)}`,
  known: (count: number): string => `${grouped(count)} of them ${count === 1 ? 'is' : 'are'} already here.`,
  skipped: ({ reason, count, lines }: Skipped): string =>
    `Skipped ${counted(count, 'result')}: ${SKIP_REASON[reason]} (${count === 1 ? 'line' : 'lines'} ${lines.join(', ')}${count > lines.length ? ', …' : ''}).`,
  onlyYours: 'Only your results are kept. No names, no messages and nobody else’s results are saved.',
  noNames: 'No names were found, so every result is taken as yours.',
  save: (count: number): string => `Save ${counted(count, 'result')}`,
  nothingNew: 'There is nothing new to save.',

  notice: 'Pasted results',
  recorded: (found: SourceFindings): string =>
    found.fresh > 0
      ? `Recorded ${counted(found.fresh, 'result')} from ${SOURCE[found.source]} (${span(found)}).${found.known > 0 ? ` ${grouped(found.known)} more ${found.known === 1 ? 'was' : 'were'} already here.` : ''}`
      : `${counted(found.known, 'result')} from ${SOURCE[found.source]} (${span(found)}) ${found.known === 1 ? 'was' : 'were'} already here.`,
  undo: 'Undo',
  undone: 'Undone. Nothing of that paste is kept.',
  show: 'Show',

  totalsTitle: 'Totals from another game',
  totalsHelp: 'Copy the figures from that game’s statistics page.',
  winPercent: 'Win %',
  currentStreak: 'Current streak',
  maxStreak: 'Max streak',
  winsIn: (turns: number): string => `Wins in ${guesses(turns)}`,
  asOf: 'As of',
  asOfHelp: 'The day of the last game that they include. Later results add to them.',
  replaces: (played: number, asOf: Day): string =>
    `These replace the totals of ${counted(played, 'game')} as of ${dates.day(asOf)}.`,
  saveTotals: 'Save the totals',
  unlikelyDay: (day: Day): string =>
    `${dates.day(day)} is still to come, or before ${SOURCE.wordle} began. If that is a slip, import the file again with the right --date.`,
  totalsImported: {
    saved: (source: Source, played: number, asOf: Day): string =>
      `Recorded totals of ${counted(played, 'game')} from ${SOURCE[source]}, as of ${dates.day(asOf)}.`,
    same: (source: Source, played: number, asOf: Day): string =>
      `These totals of ${counted(played, 'game')} from ${SOURCE[source]} were already here, as of ${dates.day(asOf)}.`,
    older: (source: Source, played: number, asOf: Day): string =>
      `Newer totals from ${SOURCE[source]} are here, and stay: ${counted(played, 'game')} as of ${dates.day(asOf)}.`,
  },

  chooseName: 'Several people shared results. Say which is you with --me NAME:',
  noSuchName: (name: string): string => `Nobody called “${name}” shared a result. These people did:`,
  nothingImported: 'Nothing was imported.',
}

export const resultProblems: Wording<ResultsRefusal> = {
  noResults:
    'No results were found. Full Count looked for share texts that begin like “Wordle 1,234 4/6” or “꼬들 1610 5/6”, on their own or in a WhatsApp, KakaoTalk or Telegram (JSON) export, and for totals in JSON with “gamesPlayed”.',
  chatTooLarge: ({ limitMb }) =>
    `The chat is too large: the limit is ${limitMb} MB, zipped or unzipped. Export it without its media.`,
  pasteTooLong: 'That is too much to paste. Save it as a text file, and drop the file on the window.',
  zipUnreadable: 'The zip is damaged, cut off or locked with a password. Export the chat again.',
  zipHasNoChat: 'The zip holds no chat. Full Count looked for a .txt or .csv file, or result.json.',
  chatCutOff: 'The chat’s export is cut off: its JSON ends too early. Export it again.',
  chatSyntax: ({ line }) => `The message at line ${line} is not valid JSON. Export the chat again.`,
  readingGone: 'The file is no longer open. Choose it again.',
  totalsUnreadable: 'The totals are not valid JSON. Copy all of the text, from { to }.',
  totalsDay: 'Totals can’t be as of a day that is still to come, or one before that game began.',
  totalsField: ({ field }) => `In the totals, “${field}” is missing or is no count of games.`,
  totalsMismatch: ({ figure, stated, actual }) =>
    `The totals don’t add up: ${MISMATCH[figure](grouped(stated), grouped(actual))}.`,
}
