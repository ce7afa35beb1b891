import type { Filter } from '../../bridge/schemas'
import { secretsIn } from '../../domain/clues/boards'
import { withStrictness } from '../../domain/clues/strictness'
import type { Material } from '../../domain/coach/drills/set'
import { slipsOf } from '../../domain/coach/habits'
import { usualAmong } from '../../domain/coach/progress'
import type { Habit } from '../../domain/coach/types'
import { addDays, dayNumber, FIRST_ARCHIVE_DAY, type Day } from '../../domain/days'
import {
  GAME_NAMES,
  gameOf,
  isPlain,
  seriesOf,
  variantOf,
  type GameName,
  type Rules,
} from '../../domain/games'
import type { Stock } from '../../domain/games/contract'
import { isBundled } from '../../domain/lists/bundled'
import { MODES } from '../../domain/play/modes'
import { dailySecret } from '../../domain/play/selector'
import { editionOf } from '../coach/coach-client'
import { reviewedGames, type ReviewedGame } from '../coach/review-cache'
import { dayStates, unfinishedPlays } from '../store/plays'
import { recordsOf } from '../store/records'
import { settingsOf } from '../store/settings'
import type { Store } from '../store/store'
import type { Series } from '../threads/coach-thread'
import type { WordLists } from '../word-lists'
import { ATTEMPTS } from './stored'

/** Where drills are made: the history, the lists, and the day. */
export interface Source {
  store: Store
  wordLists: WordLists
  today: Day
}

/** A series, with the secrets that a drill mustn't give away. */
export interface SeriesFacts extends Series {
  /** Those of the coming dailies and of unfinished plays. */
  open: string[]
  /** Those of the unplayed dailies in the archive. */
  archived: string[]
}

/** All that the coach's thread needs of the history to make one game's drills, as plain data. */
export type DrillFacts = Omit<Material, 'subjectFor' | 'chance'> & { series: SeriesFacts[] }

/** Mistakes are looked for in so many of the latest plays. */
const LATEST_PLAYS = 100
/** A drill shouldn't be the next days' daily either. */
const DAYS_AHEAD = 7

function daysFrom(first: Day, last: Day): Day[] {
  return Array.from({ length: dayNumber(last) - dayNumber(first) + 1 }, (_, offset) => addDays(first, offset))
}

function unplayedDailies(
  { store }: Source,
  rules: Rules,
  { dailies }: Stock,
  first: Day,
  last: Day,
): string[] {
  if (!dailies) return []
  const states = dayStates(store, seriesOf(rules), first, last)
  return daysFrom(first, last)
    .filter((day) => !states[day]?.outcome)
    .flatMap((day) => secretsIn(dailySecret(dailies, day)))
}

function unfinishedSecrets(store: Store, game: GameName): string[] {
  const plays = MODES.flatMap((mode) => unfinishedPlays(store, mode, game))
  return plays.flatMap(({ secret, duel }) => [...secretsIn(secret), duel?.half.secret ?? secret])
}

/** The series, and those of its variants that have a daily. */
function withVariantsDailies({ wordLists }: Source, rules: Rules): [Rules, Stock][] {
  const variants = (gameOf(rules).commonDailies ?? [])
    .map((daily) => daily.rules)
    .filter((other) => seriesOf(variantOf(other).plain) === seriesOf(rules))
  return oneOfEachSeries([rules, ...variants]).flatMap((one): [Rules, Stock][] => {
    const stock = wordLists.stock(one)
    return stock ? [[one, stock]] : []
  })
}

/** `undefined` if the rules name a list that isn't here. */
export function seriesFacts(source: Source, rules: Rules): SeriesFacts | undefined {
  const { store, wordLists, today } = source
  const stock = wordLists.stock(rules)
  if (!stock) return undefined
  const coming = withVariantsDailies(source, rules).flatMap(([rules, stock]) =>
    unplayedDailies(source, rules, stock, today, addDays(today, DAYS_AHEAD)),
  )
  const archived = unplayedDailies(source, rules, stock, FIRST_ARCHIVE_DAY, addDays(today, -1))
  const open = [...coming, ...unfinishedSecrets(store, rules.game)]
  return { rules, edition: editionOf(stock), open, archived }
}

function oneOfEachSeries(all: readonly Rules[]): Rules[] {
  return [...new Map(all.map((rules) => [seriesOf(rules), rules])).values()]
}

/** The player's usual rules, those of their latest plays, and the list in the language of their screens. */
function usualRules({ store }: Source, game: GameName, latest: readonly Rules[], language: string): Rules[] {
  const { defaults } = gameOf({ game })
  const inLanguage = 'list' in defaults && isBundled(language) ? { ...defaults, list: language } : defaults
  const all = [settingsOf(store)[game], ...latest, inLanguage]
  return oneOfEachSeries(all.map((rules) => withStrictness(rules, 'normal')))
}

/** What a set of drills is to be about. */
export interface Wish {
  game: GameName
  language: string
  /** New drills follow these, or else the usual ones. */
  rules?: Rules
  /** With a habit, the drills follow the games that pass the filter and show it. */
  habit?: Habit
  filter?: Filter
}

function drillable(store: Store, filter: Filter): ReviewedGame[] {
  return reviewedGames(store, filter, LATEST_PLAYS).filter(({ rules }) => isPlain(rules))
}

/** The ids of the latest games with a slip, one for each game. */
export function newestSlips(store: Store): string {
  const newest = (game: GameName): string | undefined =>
    drillable(store, { game }).find(({ turns }) => turns.some(({ better }) => better))?.id
  return GAME_NAMES.map(newest).join()
}

export function drillFacts(source: Source, { game, language, rules, habit, filter }: Wish): DrillFacts {
  const plays = drillable(source.store, { ...filter, game })
  const attempts = recordsOf(source.store, ATTEMPTS).filter(({ rules }) => rules.game === game)
  const showing = habit ? plays.filter((play) => slipsOf(play).some((slip) => slip.habit === habit)) : []
  const chosen = rules ?? (habit && usualAmong(showing.length > 0 ? showing : plays).ofRules[0]?.rules)
  const latest = plays.slice(0, 5).map(({ rules }) => rules)
  const usual = chosen ? [chosen] : usualRules(source, game, latest, language)
  const all = oneOfEachSeries([...usual, ...[...plays, ...attempts].map(({ rules }) => rules)])
  const series = all.flatMap((rules) => seriesFacts(source, rules) ?? [])
  return { today: source.today, plays, attempts, usual, series }
}
