import { Mark } from '../clues/marks'
import { isDay, type Day } from '../days'
import { limitOf, type Rules } from '../games'
import type { CommonDaily } from '../games/contract'
import type { Contradiction } from '../other-results/share-text'
import { MOST_GUESSES } from '../play/play'
import { COMMON_DAILIES, type DayResult } from './sources'

/*
 * Reads our own share texts, which `messages/share.ts` writes. One result has its title in the heading and its day
 * before the score. A whole day has them the other way round. Every repetition is bounded, as in the chats' frames.
 */

export type Heading = { title: string } | { day: Day }

/** A result as it was written, which may contradict itself. One that is of no common daily has no `daily`. */
export interface WrittenDaily {
  daily?: CommonDaily<Rules>
  limit: number | null
  result: DayResult
}

const BY_TITLE = new Map(COMMON_DAILIES.flatMap((daily) => daily.titles.map((title) => [title, daily])))
const GAMES = [...new Set([...BY_TITLE.keys()].map((title) => title.split(' (')[0]))]

const APP = 'Full Count|풀카운트'
const DAY = String.raw`\d{4}-\d\d-\d\d`
const TITLE = String.raw`(?:${GAMES.join('|')}) \([^()]{1,60}\)`
const COUNT = String.raw`(?:(?<score>\d{1,4}(?=/|번| guess)|\d,\d{3}|X)(?:/(?<limit>\d\d?)|번| guess(?:es)?)?)(?![\p{L}\d])`
const HELP = String.raw`(?<helped> ?(?:💡|:bulb:)\ufe0f?(?: with help| 도움 받음)?)?`
const SCORE = String.raw`${COUNT}(?<hard>\\?\*)?${HELP}`

const MENTION = new RegExp(APP)
const HEADING = new RegExp(`(?:${APP}) (?:(${DAY})|(${TITLE}))`, 'gu')
/** The words before the day name the mode, and a duel's rival and outcome. */
const SCORE_OF_TITLE = new RegExp(
  String.raw`^\s?(?:[\p{L} ]{1,16} · ){0,3}(?:(?<day>${DAY}) · )?(?<=· )${SCORE}`,
  'u',
)
const SCORE_OF_DAY = new RegExp(String.raw`^\s?(?<title>${TITLE}) · ${SCORE}`, 'u')
const FIGURE = String.raw`(?:· )?(?:coach|Skill|Luck|코치|실력|운) \d{1,4}[번수]?(?![\p{L}\d:])`
/** Several boards have a key cap each in place of a grid, which some chats write by its name. */
const CAP = String.raw`[1-9]\ufe0f?\u20e3|🟥|:(?:one|two|three|four|five|six|seven|eight|nine|(?:large_)?red_square):`
const REMARK = new RegExp(String.raw`^\s?(?:${FIGURE}|${CAP})`, 'u')

export function headingsIn(line: string): { heading: Heading; start: number; end: number }[] {
  return Array.from(
    MENTION.test(line) ? line.matchAll(HEADING) : [],
    ({ 0: whole, 1: day, 2: title, index }) => ({
      heading: day ? { day } : { title },
      ...{ start: index, end: index + whole.length },
    }),
  )
}

function writtenFrom({ title, day, score, limit, hard, helped }: Record<string, string>): WrittenDaily {
  const daily = day ? BY_TITLE.get(title) : undefined
  const marks = { hard: hard !== undefined, helped: helped ? true : undefined, rows: [] }
  const guesses = score === 'X' ? null : Number(score.replace(',', ''))
  return {
    daily,
    limit: limit ? Number(limit) : null,
    result: { source: daily?.id ?? '', day, score: guesses, ...marks },
  }
}

/** The score that a text under this heading begins with, and how much of it that takes up. */
export function leadingScore(
  heading: Heading,
  text: string,
): { written: WrittenDaily; length: number } | undefined {
  const found = ('day' in heading ? SCORE_OF_DAY : SCORE_OF_TITLE).exec(text)
  return found
    ? { written: writtenFrom({ ...found.groups, ...heading }), length: found[0].length }
    : undefined
}

/** The length of the coach's figure, or the board's key cap, that a text begins with. */
export function leadingRemark(text: string): number {
  return REMARK.exec(text)?.[0].length ?? 0
}

/** A game that was given up is lost after any number of rows. */
function rowsFault({ score, rows }: DayResult, width: number, most: number): Contradiction | undefined {
  const solvedAt = rows.indexOf(Mark.MATCHED.repeat(width)) + 1
  if (rows.some((row) => row.length !== width)) return 'rowWidth'
  if (score === null ? rows.length > most : rows.length !== score) return 'rowCount'
  if (solvedAt === (score ?? 0)) return undefined
  return solvedAt === 0 ? 'lastRow' : 'earlyWin'
}

export function faultOf({ daily, limit, result }: WrittenDaily): Contradiction | 'notDaily' | undefined {
  if (!daily || !isDay(result.day)) return 'notDaily'
  const [{ score, rows }, most] = [result, limit ?? MOST_GUESSES]
  if (limit !== limitOf(daily.rules) || (score !== null && (score < 1 || score > most))) return 'score'
  return rows.length > 0 ? rowsFault(result, daily.width, most) : undefined
}
