import { randomInt } from 'node:crypto'
import { withStrictness } from '../../domain/clues/strictness'
import { poolOf } from '../../domain/coach'
import type { Material } from '../../domain/coach/drills/set'
import { subjectOf, type Subject } from '../../domain/coach/drills/subject'
import { addDays, dayNumber, FIRST_ARCHIVE_DAY, type Day } from '../../domain/days'
import { gameOf, seriesOf, type GameName, type Rules } from '../../domain/games'
import type { Stock } from '../../domain/games/contract'
import { isBundled } from '../../domain/lists/bundled'
import { MODES } from '../../domain/play/modes'
import { dailySecret } from '../../domain/play/selector'
import { dayStates, unfinishedPlays } from '../store/plays'
import { recordsOf } from '../store/records'
import { settingsOf } from '../store/settings'
import type { Store } from '../store/store'
import type { WordLists } from '../word-lists'
import { reviewedPlays } from './judged-plays'
import { ATTEMPTS } from './stored'

/** Where drills are made: the history, the lists, and the day. */
export interface Source {
  store: Store
  wordLists: WordLists
  today: Day
}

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
    .map((day) => dailySecret(dailies, day))
}

function unfinishedSecrets(store: Store, game: GameName): string[] {
  const plays = MODES.flatMap((mode) => unfinishedPlays(store, mode, game))
  return plays.flatMap(({ secret, duel }) => [secret, duel?.half.secret ?? secret])
}

/** `undefined` if the rules name a list that isn't here. */
export function subjectFor(source: Source, rules: Rules): Subject | undefined {
  const { store, wordLists, today } = source
  const stock = wordLists.stock(rules)
  if (!stock) return undefined
  const coming = unplayedDailies(source, rules, stock, today, addDays(today, DAYS_AHEAD))
  const archived = unplayedDailies(source, rules, stock, FIRST_ARCHIVE_DAY, addDays(today, -1))
  return subjectOf(rules, poolOf(stock), [...coming, ...unfinishedSecrets(store, rules.game)], archived)
}

/** The player's usual rules, those of their latest plays, and the list in the language of their screens. */
function usualRules({ store }: Source, game: GameName, latest: readonly Rules[], language: string): Rules[] {
  const { defaults } = gameOf({ game })
  const inLanguage = 'list' in defaults && isBundled(language) ? { ...defaults, list: language } : defaults
  const all = [settingsOf(store)[game], ...latest, inLanguage].map((rules) => withStrictness(rules, 'normal'))
  return [...new Map(all.map((rules) => [seriesOf(rules), rules])).values()]
}

export function materialFor(source: Source, game: GameName, language: string): Material {
  const plays = reviewedPlays(source.store, { game }, LATEST_PLAYS)
  const subjects = new Map<string, Subject | undefined>()
  return {
    ...{ today: source.today, plays, chance: randomInt },
    attempts: recordsOf(source.store, ATTEMPTS).filter(({ rules }) => rules.game === game),
    usual: usualRules(
      source,
      game,
      plays.slice(0, 5).map(({ rules }) => rules),
      language,
    ),
    subjectFor(rules) {
      const key = JSON.stringify(rules)
      if (!subjects.has(key)) subjects.set(key, subjectFor(source, rules))
      return subjects.get(key)
    },
  }
}
