import type { OtherResultsProblem, Undoable } from '../../bridge/calls/other-results'
import type { Day } from '../../domain/days'
import type { Difference, SourceFindings } from '../../domain/other-results/findings'
import type { Doubt, Skipped, SkipReason } from '../../domain/other-results/senders'
import { scoreText, type PuzzleNumber, type Source } from '../../domain/other-results/sources'
import type { Mismatch, Totals } from '../../domain/other-results/totals'
import { grouped, sentences, type Wording } from '../wording'
import { counted, dates, guesses } from './grammar'

const SOURCE: Record<Source, string> = { wordle: 'Wordle', kordle: '꼬들' }

const SKIP_REASON: Record<SkipReason, string> = {
  number: 'no puzzle has that number',
  score: 'the score isn’t 1 to 6, or X',
  rowWidth: 'a row has the wrong number of squares',
  rowCount: 'the score and the number of rows disagree',
  lastRow: 'a win whose last row isn’t all right',
  earlyWin: 'it goes on after a row that is all right, or calls that a loss',
  future: 'that puzzle’s day is still to come',
  notDaily: 'it is of no daily that everyone plays',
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

function puzzle({ source, number }: PuzzleNumber): string {
  return `${SOURCE[source]} ${grouped(number)}`
}

function recorded(found: SourceFindings): string {
  const { fresh, inTotals, known, replaced } = found
  const some = (count: number): string =>
    `${counted(count, 'result')} from ${SOURCE[found.source]} (${span(found)})`
  const already = `${known === 1 ? 'was' : 'were'} already here.`
  if (fresh + replaced === 0) return `${some(known)} ${already}`
  const included = inTotals === fresh ? (fresh === 1 ? 'it' : 'them') : `${grouped(inTotals)} of them`
  return sentences(
    fresh === 0 ? `Replaced ${some(replaced)}.` : `Recorded ${some(fresh)}.`,
    inTotals > 0 &&
      `Your totals already include ${included}, so Played doesn’t count ${inTotals === 1 ? 'it' : 'them'} again.`,
    fresh > 0 && replaced > 0 && `Replaced ${grouped(replaced)} more.`,
    known > 0 && `${grouped(known)} more ${already}`,
  )
}

export const otherResults = {
  title: 'Results',
  source: SOURCE,
  from: 'From',
  invitation: 'Bring your record with you',
  invitationHelp:
    'Your results from Wordle and 꼬들 get their own figures here, and your friends’ make a table of the month.',
  pasteHint: 'Paste a share text anywhere in this window, or drop a chat’s export on it.',
  chooseFile: 'Choose a chat export…',
  typeTotals: 'Enter totals…',
  remove: 'Remove…',
  removeQuestion: (source: Source): string => `Remove everything from ${SOURCE[source]}?`,
  removeDetail: (count: number, hasTotals: boolean): string =>
    `This deletes ${[count > 0 && counted(count, 'result'), hasTotals && 'the totals'].filter(Boolean).join(' and ')}. Your other games and your friends’ results stay.`,
  confirmRemove: 'Remove',
  includesTotals: (played: number, asOf: Day): string =>
    `Includes totals of ${counted(played, 'game')} as of ${dates.day(asOf)}. Results up to that day fill the calendar and aren’t counted again.`,
  outgrownTotals: (played: number, asOf: Day): string =>
    `The totals of ${counted(played, 'game')} aren’t counted, since more results than that are here up to ${dates.day(asOf)}.`,
  calendarSummary: (won: number, lost: number): string => `${won} won, ${lost} lost`,
  grids: 'Results',
  number: (number: number): string => `No. ${grouped(number)}`,
  noRows: 'Shared without its squares',
  analyse: 'Analyse',
  puzzle,
  deleteResult: (number: number): string => `Delete No. ${grouped(number)}`,
  deleted: (result: PuzzleNumber): string => `Deleted ${puzzle(result)}.`,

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
  skipped: ({ reason, count, lines }: Skipped, listed = lines.length): string =>
    `Skipped ${counted(count, 'result')}: ${SKIP_REASON[reason]} (${count === 1 ? 'line' : 'lines'} ${lines.slice(0, listed).join(', ')}${count > listed ? ', …' : ''}).`,
  onlyYours: 'Only your results are kept. No messages and nobody else’s name or results are saved.',
  doubt: (doubt: Doubt): string =>
    doubt.reason === 'sign'
      ? `These results may be several people’s, and their senders can’t be told apart: line ${doubt.line} may give a sender or a time (“${doubt.text}”).`
      : `These results may be several people’s, and their senders can’t be told apart: ${'number' in doubt ? puzzle(doubt) : 'a daily'} has two different results (line ${doubt.line}).`,
  pickMyself: 'Let me pick my results',
  withoutName: (count: number): string => `${grouped(count)} without a name`,
  whichAreYours: 'Which of these are yours?',
  narrow: 'Find your name',
  pickAll: 'Pick all',
  pickNone: 'Pick none',
  line: (line: number): string => `Line ${grouped(line)}`,
  moreToPick: (count: number): string => `and ${grouped(count)} more`,
  beyondPicking: (count: number): string =>
    `The last ${counted(count, 'result')} can’t be picked. Import them from a shorter file.`,
  differs: (count: number): string =>
    count === 1
      ? 'A different result is kept for this puzzle'
      : 'Different results are kept for these puzzles',
  replace: ({ kept, found }: Difference): string =>
    kept.score === found.score
      ? `${puzzle(kept)}: replace ${scoreText(kept)} with ${scoreText(found)} and other squares`
      : `${puzzle(kept)}: replace ${scoreText(kept)} with ${scoreText(found)}`,
  replaceAll: 'Replace them all',
  noNames: 'No names were found, so every result is taken as yours.',
  save: (count: number): string => `Save ${counted(count, 'result')}`,
  nothingNew: 'There is nothing new to save.',

  notice: 'Pasted results',
  recorded,
  undo: 'Undo',
  undoLast: { import: 'Undo the last import', deletion: 'Undo the last deletion' } satisfies Record<
    Undoable['kind'],
    string
  >,
  undone: 'Undone. Your results and totals are as they were before.',
  show: 'Show',

  totalsTitle: 'Totals from another game',
  totalsHelp: 'Copy the figures from that game’s statistics page.',
  winPercent: 'Win %',
  currentStreak: 'Current streak',
  maxStreak: 'Max streak',
  winsIn: (turns: number): string => `Wins in ${guesses(turns)}`,
  includesToday: 'Do these totals include today’s game?',
  lastGame: { today: 'Yes', yesterday: 'No', earlier: 'They are older' },
  asOf: 'As of',
  asOfHelp: 'The day of the last game that they include. Later results add to them.',
  replaces: (played: number, asOf: Day): string =>
    `These replace the totals of ${counted(played, 'game')} as of ${dates.day(asOf)}.`,
  saveTotals: 'Save the totals',
  replaceTotalsQuestion: 'Replace totals that have more games?',
  replaceTotals: 'Replace them',
  assumedToday: (yesterday: Day): string =>
    `The file doesn’t say whether they include today’s game. If they don’t, import it again with --date ${yesterday}.`,
  unlikelyDay: (day: Day): string =>
    `${dates.day(day)} is still to come, or before ${SOURCE.wordle} began. If that is a slip, import the file again with the right --date.`,
  totalsImported: {
    saved: ({ source, played, asOf }: Totals): string =>
      `Recorded totals of ${counted(played, 'game')} from ${SOURCE[source]}, as of ${dates.day(asOf)}.`,
    same: ({ source, played, asOf }: Totals): string =>
      `These totals of ${counted(played, 'game')} from ${SOURCE[source]} were already here, as of ${dates.day(asOf)}.`,
    older: ({ source, played, asOf }: Totals): string =>
      `Newer totals from ${SOURCE[source]} are here, and stay: ${counted(played, 'game')} as of ${dates.day(asOf)}. To replace them, add --replace.`,
  },

  chooseName: 'This is a chat, and these people shared results. Say which is you with --me NAME:',
  pickInWindow:
    'Nothing was imported. Drop the file on the app’s window to pick yours, or leave only your own share texts in it.',
  leftUnnamed: (count: number): string =>
    `Left out ${counted(count, 'result')} whose sender can’t be told. Drop the file on the app’s window to pick from them.`,
  difference: ({ kept, found }: Difference): string =>
    `${puzzle(kept)} is kept as ${scoreText(kept)}, and the file has ${kept.score === found.score ? 'other squares' : scoreText(found)}.`,
  replaceWithFlag: (count: number): string =>
    `To replace ${count === 1 ? 'it' : `all ${grouped(count)}`}, import the file again with --replace.`,
  noSuchName: (name: string): string => `Nobody called “${name}” shared a result. These people did:`,
  nothingImported: 'Nothing was imported.',
}

export const otherResultsProblems: Wording<OtherResultsProblem> = {
  noResults:
    'No results were found. Full Count looked for share texts that begin like “Wordle 1,234 4/6”, “꼬들 1610 5/6” or “Full Count”, on their own or in a WhatsApp, KakaoTalk or Telegram (JSON) export, and for totals in JSON with “gamesPlayed”.',
  chatTooLarge: ({ limitMb }) =>
    `The chat is too large: the limit is ${limitMb} MB, zipped or unzipped. Export it without its media.`,
  pasteTooLong: 'That is too much to paste. Save it as a text file, and drop the file on the window.',
  zipUnreadable: 'The zip is damaged, cut off or locked with a password. Export the chat again.',
  zipHasNoChat: 'The zip holds no chat. Full Count looked for a .txt or .csv file, or result.json.',
  chatCutOff: 'The chat’s export is cut off: its JSON ends too early. Export it again.',
  chatSyntax: ({ line }) => `The message at line ${line} is not valid JSON. Export the chat again.`,
  telegramHtml:
    'This is Telegram’s HTML export, which can’t be read. Export the chat again, with JSON as its format, and bring in result.json.',
  nothingToUndo: 'There is nothing to undo. Only the last import of results or totals can be undone, once.',
  totalsDayUnsaid: 'Say whether these totals include today’s game.',
  totalsFewer: ({ played, kept }) =>
    `The totals that are here have ${counted(kept, 'game')}, and these only ${grouped(played)}.`,
  readingGone: 'The file is no longer open. Choose it again.',
  totalsUnreadable: 'The totals are not valid JSON. Copy all of the text, from { to }.',
  totalsDay: 'Totals can’t be as of a day that is still to come, or one before that game began.',
  totalsField: ({ field }) => `In the totals, “${field}” is missing or is no count of games.`,
  totalsMismatch: ({ figure, stated, actual }) =>
    `The totals don’t add up: ${MISMATCH[figure](grouped(stated), grouped(actual))}.`,
}
