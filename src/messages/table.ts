import type { CoachLine, Person, TableView } from '../bridge/calls/friends'
import type { Score, TableSource } from '../domain/friends/sources'
import { SOURCES } from '../domain/other-results/sources'
import type { Messages } from '.'
import { gameLine } from './share'
import { mean } from './numbers'

/* A month's table in words, for the screens, a chat, a picture and the terminal. */

/** A line as others get to see it. The coach's has no `daysWon`. */
export interface SharedLine {
  rank: number | null
  name: string
  played: number
  average: string
  daysWon?: number
}

const MEDALS = ['🥇', '🥈', '🥉']
/** A chat folds a longer message away. */
const MOST_SHARED = 20
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u

export function sourceTitle(messages: Messages, { id, rules }: TableSource): string {
  const other = SOURCES.find((source) => source === id)
  return rules ? gameLine(messages, rules) : other ? messages.otherResults.source[other] : id
}

export function tableTitle(messages: Messages, { source, month }: TableView): string {
  return `${sourceTitle(messages, source)} · ${messages.dates.month(month)}`
}

/** A name from an edited backup could break a line. */
function ownName({ players, friends }: Messages, { name, player }: Person): string {
  return (player ? players.nameOf(player) : (name ?? friends.me)).replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
}

export function personName(messages: Messages, person: Person): string {
  return person.me ? messages.friends.you : ownName(messages, person)
}

/** `4/6` or `X/6`, and where there is no limit, `5 guesses` or `X`. */
export function scoreOutOf(
  { stats }: Messages,
  { score, hard }: { score: Score; hard?: boolean },
  limit: number | null,
): string {
  if (!limit) return score === null ? 'X' : stats.guesses(score)
  return `${score ?? 'X'}/${limit}${hard ? '*' : ''}`
}

/** The first `most`, the player's wherever it is, and the coach's. */
export function sharedLines(
  messages: Messages,
  { lines }: TableView,
  coach?: CoachLine | null,
  most = MOST_SHARED,
): { lines: SharedLine[]; more: number } {
  const shown = lines.filter(({ me }, place) => me || place < most)
  const people = shown.map((line) => ({
    ...line,
    name: ownName(messages, line),
    average: mean(line.average),
  }))
  const coachs = coach && {
    rank: null,
    name: messages.coach.title,
    played: coach.played,
    average: mean(coach.average),
  }
  return { lines: coachs ? [...people, coachs] : people, more: lines.length - shown.length }
}

/** A chat's letters differ in width, so there are no columns. */
export function tableText(messages: Messages, table: TableView, coach?: CoachLine | null): string {
  const { lines, more } = sharedLines(messages, table, coach)
  const written = lines.map(({ rank, name, played, average, daysWon }) => {
    const sign = daysWon === undefined ? '🧢' : rank === null ? '–' : (MEDALS[rank - 1] ?? `${rank}.`)
    const isolated = RIGHT_TO_LEFT.test(name) ? `\u200e\u2068${name}\u2069` : name
    return `${sign} ${isolated} · ${average} (${messages.friends.figures(played, daysWon)})`
  })
  const rest = more > 0 ? [messages.friends.andMore(more)] : []
  return [`🏆 ${tableTitle(messages, table)}`, '', ...written, ...rest].join('\n')
}
