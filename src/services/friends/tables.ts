import type { Output } from '../../bridge/calls'
import type { CoachLine, DayView, FriendsToday, MonthWinners, TableView } from '../../bridge/calls/friends'
import { coachWonIn } from '../../domain/coach/progress'
import { daysOfMonth, monthOf, type Day, type Month } from '../../domain/days'
import { scoreOf, TABLE_SOURCES, type TableSource } from '../../domain/friends/sources'
import {
  compareScores,
  figuresOf,
  headToHead,
  raceOf,
  standingsOf,
  winningScores,
  type Scores,
} from '../../domain/friends/standings'
import { seriesOf } from '../../domain/games'
import { outcomeOf, type Play } from '../../domain/play/play'
import { ProblemError } from '../problem-error'
import { countedDaily } from '../store/plays'
import type { Store } from '../store/store'
import type { Company } from './company'

/* What the screens and the command show of a player's company. */

/** More lines than the leaders' and the player's would make the chart a tangle. */
const LEADERS_IN_RACE = 5
const EARLIER_MONTHS = 6

export function sourceNamed(id: string): TableSource {
  const source = TABLE_SOURCES.find((source) => source.id === id)
  if (!source) throw new ProblemError({ code: 'badCall' })
  return source
}

/** The usual one has had company most lately, or with none, a result of the player's. */
export function sourceOptions(company: Company): Output<'tableSources'> {
  const all = TABLE_SOURCES.map((source) => {
    const [others = '', any = ''] = [company.othersMonths(source).at(0), company.months(source).at(0)]
    return { source: { ...source, hasCompany: others !== '' }, any, latest: `${others} ${any}` }
  })
  const usual = all.reduce((best, other) => (other.latest > best.latest ? other : best)).source.id
  return { sources: all.filter(({ source, any }) => any || !source.rules).map(({ source }) => source), usual }
}

export function tableOf(company: Company, source: TableSource, today: Day, wanted?: Month): TableView {
  const months = company.months(source)
  const month = wanted ?? months.find((month) => month <= monthOf(today)) ?? months.at(0) ?? monthOf(today)
  const entrants = company.scores(source, month)
  const lines = standingsOf(entrants, source.limit).map(({ person, scores, ...standing }, place) => ({
    ...{ ...person, ...standing, against: headToHead(entrants[0].scores, scores) },
    race: (place < LEADERS_IN_RACE && standing.rank) || person.me ? raceOf(scores, source.limit) : undefined,
  }))
  const days = [...new Set(entrants.flatMap(({ scores }) => Object.keys(scores)))].sort()
  return { source, month, lines, days, months, unread: company.unread }
}

export function dayOf(company: Company, source: TableSource, day: Day, today: Day): DayView {
  const results = company.results(source, day)
  if (company.isAhead(source, day, today)) return { entries: results.map(({ person }) => person) }
  const winning = winningScores(results.map(({ result }) => ({ [day]: result.score }))).get(day)
  const entries = results
    .sort((one, other) => compareScores(one.result.score, other.result.score))
    .map(({ person, result, friend }) => ({ ...person, result, friend, wins: result.score === winning }))
  return { entries }
}

export function winnersBefore(company: Company, source: TableSource, before: Month): MonthWinners[] {
  const found: MonthWinners[] = []
  for (const month of company.othersMonths(source).filter((month) => month < before)) {
    const lines = standingsOf(company.scores(source, month), source.limit)
    const winners = lines.filter(({ rank }) => rank === 1).map(({ person }) => person)
    if (lines.length > 1) found.push({ month, winners, average: lines[0].average })
    if (found.length === EARLIER_MONTHS) break
  }
  return found
}

function placeIn(company: Company, month: Month): FriendsToday['place'] {
  const tables = TABLE_SOURCES.flatMap((source) => {
    if (Object.keys(company.own.scores(source, month)).length === 0) return []
    const lines = standingsOf(company.scores(source, month), source.limit)
    const played = lines.reduce((sum, line) => sum + line.played, 0)
    return lines.length > 1 || source.rules ? [{ source, lines, played, alone: lines.length === 1 }] : []
  })
  const busiest = tables.sort((one, other) => +one.alone - +other.alone || other.played - one.played).at(0)
  if (!busiest) return undefined
  const { source, lines, alone } = busiest
  const rank = lines.find(({ person }) => person.me)?.rank ?? null
  return { source, month, rank, of: lines.filter((line) => line.rank !== null).length, alone }
}

export function friendsToday(company: Company, today: Day): FriendsToday {
  const results = TABLE_SOURCES.filter((source) => company.own.result(source, today))
    .map((source) => ({
      source,
      entries: dayOf(company, source, today, today).entries.filter(({ me }) => !me),
    }))
    .filter(({ entries }) => entries.length > 0)
  return { place: placeIn(company, monthOf(today)), results }
}

/** The plays behind the player's line. Only these get a score of the coach's, which therefore spoils nothing. */
export function finishedDailies(store: Store, { rules }: TableSource, month: Month): Play[] {
  const plays = daysOfMonth(`${month}-01`).map((day) => rules && countedDaily(store, seriesOf(rules), day))
  return plays.flatMap((play) => (play && outcomeOf(play) ? [play] : []))
}

/** `needed` has the guesses that the coach takes for each play's secret, or null where no list has it. */
export function coachLineOf(needed: Map<Play, number | null>, limit: number | null): CoachLine | null {
  const [own, scores]: Scores[] = [{}, {}]
  for (const [play, guesses] of needed) {
    if (guesses === null || !play.day) continue
    own[play.day] = scoreOf(play)
    scores[play.day] = coachWonIn(guesses, limit)
  }
  const figures = figuresOf(scores, limit)
  return figures.played > 0
    ? { ...figures, scores, against: headToHead(own, scores), race: raceOf(scores, limit) }
    : null
}
