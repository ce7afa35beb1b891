import type { PlayView } from '../bridge/calls/play'
import { boardsOf, isSolvedBoard } from '../domain/clues/boards'
import { marksOf, type Clue } from '../domain/clues/marks'
import { strictnessOf } from '../domain/clues/strictness'
import type { Rules } from '../domain/games'
import type { MonthInReview } from '../domain/stats/daily-news'
import type { Messages } from '.'
import { describeRules } from './describe'

/* `domain/friends/daily-text.ts` reads these texts, and must go on reading those in old chats. */

const SYMBOLS = { G: '🟩', Y: '🟨', '-': '⬜' }
const COLOUR_BLIND_SYMBOLS = { G: '🟧', Y: '🟦', '-': '⬜' }

/** Several boards stand side by side, and a solved one leaves a gap as wide as its squares. */
export function symbolRows(clues: readonly Clue[], colourBlind = false): string {
  const [symbols, boards] = [colourBlind ? COLOUR_BLIND_SYMBOLS : SYMBOLS, boardsOf(clues)]
  const rowOn = (board: Clue[], turn: number): string =>
    marksOf(board[turn] ?? board[0])
      .map((mark) => (board[turn] ? symbols[mark] : '  '))
      .join('')
  return clues
    .map((_, turn) =>
      boards
        .map((board) => rowOn(board, turn))
        .join(' ')
        .trimEnd(),
    )
    .join('\n')
}

/** Several boards' rows would be too wide for a chat, so each gives only the guess that solved it, two to a line. */
function sharedGrid(clues: readonly Clue[], colourBlind: boolean): string {
  const boards = boardsOf(clues)
  if (boards.length === 1) return symbolRows(clues, colourBlind)
  const caps = boards.map((board) => (isSolvedBoard(board) ? `${board.length}\ufe0f\u20e3` : '🟥'))
  return caps.map((cap, at) => (at > 0 && at % 2 === 0 ? `\n${cap}` : cap)).join('')
}

/** `4/6`, `X/6` for a loss, or `5` where there is no limit. A star marks hard and strict plays. */
export function scoreLine({ clues, limit, rules, ending }: PlayView): string {
  return `${ending?.solved ? clues.length : 'X'}${limit ? `/${limit}` : ''}${strictnessOf(rules) === 'normal' ? '' : '*'}`
}

/** It names no own list, since a list's name could give its words away. */
export function gameLine(messages: Messages, rules: Rules): string {
  return `${messages.games[rules.game].name} (${describeRules(messages, rules, [])})`
}

function resultLine({ play, stats }: Messages, view: PlayView): string {
  const score = view.limit || scoreLine(view) === 'X' ? scoreLine(view) : stats.guesses(view.clues.length)
  return score + (view.helped ? ` 💡 ${play.helped}` : '')
}

/** `coachGuesses` are those that the coach needs for the same secret. */
export function shareText(
  messages: Messages,
  view: PlayView,
  colourBlind: boolean,
  coachGuesses?: number | null,
): string {
  const { app, names } = messages
  const level = view.duel?.rival.kind === 'computer' && names.level[view.duel.rival.level]
  const outcome = view.duel && view.ending && names.outcome[view.ending.outcome]
  const parts = [
    view.mode !== 'daily' && names.mode[view.mode],
    view.day,
    level,
    outcome,
    resultLine(messages, view),
    coachGuesses && messages.friends.coachScore(coachGuesses),
  ]
  return `${app.name} ${gameLine(messages, view.rules)}\n${parts.filter(Boolean).join(' · ')}\n\n${sharedGrid(view.clues, colourBlind)}`
}

/** A day's finished dailies in one text. `remark` is a further line under a score. */
export function dayShareText(
  messages: Messages,
  dailies: { view: PlayView; remark?: string }[],
  colourBlind: boolean,
): string {
  const parts = dailies.map(({ view, remark }) =>
    [
      `${gameLine(messages, view.rules)} · ${resultLine(messages, view)}`,
      remark,
      sharedGrid(view.clues, colourBlind),
    ]
      .filter(Boolean)
      .join('\n'),
  )
  return [`${messages.app.name} ${dailies[0]?.view.day}`, ...parts].join('\n\n')
}

/** A look back on one month's dailies. It has no grid, and isn't read back as a result. */
export function monthShareText(messages: Messages, lines: (MonthInReview & { rules: Rules })[]): string {
  const { app, today, dates } = messages
  const title = `⚾ ${today.lookBack(dates.month(lines[0].month))}`
  return [
    title,
    ...lines.map((line) => `${gameLine(messages, line.rules)}: ${today.monthLine(line)}`),
    app.name,
  ].join('\n')
}
