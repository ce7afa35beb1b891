import type { DailyView, TODAY_CALLS } from '../../bridge/calls/today'
import { strictnessOf, withStrictness } from '../../domain/clues/strictness'
import { addDays } from '../../domain/days'
import { GAME_NAMES, gameOf, seriesOf, type Rules } from '../../domain/games'
import { lookBack, milestonesOf } from '../../domain/stats/daily-news'
import { dayStreaks, type DailyResults } from '../../domain/stats/statistics'
import type { Context } from '../context'
import { viewOf } from '../play-view'
import {
  countedDaily,
  dailyResultsOf,
  dayStates,
  latestUnfinished,
  rulesOfDailiesSince,
} from '../store/plays'
import { settingsOf } from '../store/settings'
import type { Handlers } from '.'

const RECENT_DAYS = 14
const WEEK = 7

export function todayHandlers(context: Context): Handlers<typeof TODAY_CALLS> {
  const { plays, wordLists, connection, clock } = context
  const hasDaily = (rules: Rules): boolean => Boolean(wordLists.stock(rules)?.dailies)

  /** Until the player chooses: each game's usual daily, and any other that they have played lately. */
  function followed(): Rules[] {
    const settings = settingsOf(connection.store)
    const usual = GAME_NAMES.map((game) =>
      hasDaily(settings[game]) ? settings[game] : gameOf({ game }).defaults,
    )
    const chosen = settings.followed ?? [
      ...usual,
      ...rulesOfDailiesSince(connection.store, addDays(clock.today(), -RECENT_DAYS)),
    ]
    const distinct = [...new Map(chosen.map((rules) => [seriesOf(rules), rules])).values()].filter(hasDaily)
    return distinct.map((rules) => withStrictness(rules, strictnessOf(settings[rules.game])))
  }

  function daily(rules: Rules): DailyView {
    const today = clock.today()
    const results = dailyResultsOf(connection.store, seriesOf(rules), today)
    const { dayStreak: streak, bestDayStreak: bestStreak } = dayStreaks(results, today)
    const days = Array.from({ length: WEEK }, (_, index) => addDays(today, index + 1 - WEEK))
    const week = days.map((day) => ({ day, result: results[day] }))
    return { view: viewOf(plays.daily(rules), context), streak, bestStreak, week, ...news(rules, results) }
  }

  function news(
    rules: Rules,
    results: DailyResults,
  ): Pick<DailyView, 'yesterday' | 'milestones' | 'lastMonth'> {
    const [{ store }, series, today] = [connection, seriesOf(rules), clock.today()]
    const states = dayStates(store, series, '', today)
    const scores = Object.fromEntries(
      Object.entries(results).map(([day, result]) => [day, result === 'won' ? states[day].turns : null]),
    )
    const dayBefore = addDays(today, -1)
    const play = dayBefore in scores ? countedDaily(store, series, dayBefore) : undefined
    return {
      yesterday: play && !play.hints ? { id: play.id, wonIn: scores[dayBefore] } : undefined,
      milestones: milestonesOf(scores, today, (day) => Boolean(countedDaily(store, series, day)?.hints)),
      lastMonth: lookBack(scores, today),
    }
  }

  return {
    today() {
      const dailies = followed().map(daily)
      const others = latestUnfinished(connection.store).filter(({ id }) =>
        dailies.every(({ view }) => view.id !== id),
      )
      return { dailies, unfinished: others.map(({ id }) => viewOf(plays.find(id), context)) }
    },
  }
}
