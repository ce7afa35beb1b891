import type { Person } from '../../bridge/calls/friends'
import type { PlayerView } from '../../bridge/calls/players'
import { isSameName } from '../../bridge/same-name'
import { daysOfMonth, monthOf, type Day, type Month } from '../../domain/days'
import { asDayResult, resultOfPlay, type DayResult, type TableSource } from '../../domain/friends/sources'
import type { Scores } from '../../domain/friends/standings'
import { seriesOf } from '../../domain/games'
import { outcomeOf } from '../../domain/play/play'
import { RESULTS } from '../other-results/kinds'
import { ownNames } from '../other-results/stored'
import { playersIn } from '../players/folders'
import { profileOf } from '../players/profile'
import { FRIEND_RESULTS, monthsOfFriends, type FriendResult } from '../store/friends'
import { FORMAT, versionOf } from '../store/migrations'
import { countedDaily, dayStates, monthsOfDailies } from '../store/plays'
import { recordsOf } from '../store/records'
import { databasePath, Store } from '../store/store'
import { shownNames } from './stored'

/** Where a player is. */
interface Seat {
  home: string
  folder: string
  store: Store
}

/** One player's own results, of our dailies and of other games. */
class Own {
  private readonly imported = new Map<string, DayResult[]>()

  constructor(private readonly store: Store) {}

  private importedOf({ id }: TableSource): DayResult[] {
    const results = this.imported.get(id) ?? recordsOf(this.store, RESULTS, `${id}:`).map(asDayResult)
    this.imported.set(id, results)
    return results
  }

  months(source: TableSource): Month[] {
    if (source.rules) return monthsOfDailies(this.store, seriesOf(source.rules))
    return this.importedOf(source).map(({ day }) => monthOf(day))
  }

  scores(source: TableSource, month: Month): Scores {
    if (!source.rules) return scoresOf(this.importedOf(source).filter(({ day }) => monthOf(day) === month))
    const days = daysOfMonth(`${month}-01`)
    const states = Object.entries(
      dayStates(this.store, seriesOf(source.rules), days[0], days[days.length - 1]),
    )
    const finished = states.filter(([, { outcome }]) => outcome)
    return Object.fromEntries(
      finished.map(([day, { outcome, turns }]) => [day, outcome === 'won' ? turns : null]),
    )
  }

  result(source: TableSource, day: Day): DayResult | undefined {
    if (!source.rules) return this.importedOf(source).find((result) => result.day === day)
    const play = countedDaily(this.store, seriesOf(source.rules), day)
    return play && outcomeOf(play) && resultOfPlay(play, { source: source.id, day })
  }
}

function scoresOf(results: readonly DayResult[]): Scores {
  return Object.fromEntries(results.map(({ day, score }) => [day, score]))
}

/** Everybody who can be in a player's tables: they, their friends, and the players at this computer who have joined. */
export class Company {
  /** Those who have joined, and whose history couldn't be read. */
  readonly unread: PlayerView[] = []
  readonly own: Own
  private readonly me: Person
  private readonly others: { player: PlayerView; folder: string; store?: Store; own?: Own }[]
  private readonly shownName: (chatName: string) => string

  private constructor(private readonly seat: Seat) {
    const { home, folder, store } = seat
    const joined = playersIn(home).filter(
      (other) => other.folder !== folder && profileOf(other.folder).joinsTables,
    )
    this.others = joined.map(({ folder, ...player }) => ({ player, folder }))
    this.me = { me: true, name: profileOf(folder).name ?? ownNames(store).at(0) }
    this.own = new Own(store)
    this.shownName = shownNames(store)
  }

  /** The other players' histories are open only while `work` runs. */
  static at<Value>(seat: Seat, work: (company: Company) => Value): Value {
    const company = new Company(seat)
    try {
      return seat.store.read(() => work(company))
    } finally {
      for (const { store } of company.others) store?.close()
    }
  }

  /** Another player's history is only read. Mending or migrating it is left to their own next start. */
  private fromPlayers<Value>(read: (own: Own) => Value): { player: PlayerView; value: Value }[] {
    return this.others.flatMap((other) => {
      if (this.unread.includes(other.player)) return []
      try {
        const store = (other.store ??= new Store(databasePath(other.folder), { readOnly: true }))
        if (versionOf(store) === FORMAT)
          return [{ player: other.player, value: read((other.own ??= new Own(store))) }]
      } catch {
        // It mustn't pass for a fault of this player's own history. The table says who is missing.
      }
      this.unread.push(other.player)
      return []
    })
  }

  /** By the name that is shown. Of a friend's two results for one puzzle, under two names, the one seen first counts. */
  private friendsResults(source: TableSource, period: Month | Day): Map<string, Map<Day, FriendResult>> {
    const byName = new Map<string, Map<Day, FriendResult>>()
    for (const result of recordsOf(this.seat.store, FRIEND_RESULTS, `${source.id}:${period}`)) {
      const name = this.shownName(result.friend)
      const days = byName.get(name) ?? new Map<Day, FriendResult>()
      const other = days.get(result.day)
      if (!other || FRIEND_RESULTS.wins(result, other)) days.set(result.day, result)
      byName.set(name, days)
    }
    return new Map([...byName].sort(([one], [other]) => (one < other ? -1 : 1)))
  }

  /** The player first. A friend with the name of a player who has joined is that player. */
  private everybody<Value>(
    read: (own: Own) => Value,
    friends: Map<string, Map<Day, FriendResult>>,
  ): { person: Person; own?: Value; friend?: string; sent: FriendResult[] }[] {
    const players = this.fromPlayers(read).map(({ player, value }) => {
      const name = [...friends.keys()].find((name) => isSameName(name, player.name ?? ''))
      const sent = [...(friends.get(name ?? '')?.values() ?? [])]
      friends.delete(name ?? '')
      return { person: { me: false, name: player.name, player }, own: value, friend: name, sent }
    })
    const rest = [...friends].map(([name, days]) => ({
      person: { me: false, name },
      friend: name,
      sent: [...days.values()],
    }))
    return [{ person: this.me, own: read(this.own), sent: [] }, ...players, ...rest]
  }

  scores(source: TableSource, month: Month): { person: Person; scores: Scores }[] {
    const all = this.everybody((own) => own.scores(source, month), this.friendsResults(source, month))
    return all.map(({ person, own, sent }) => ({ person, scores: { ...scoresOf(sent), ...own } }))
  }

  /** A player's own result has no `friend`. */
  results(source: TableSource, day: Day): { person: Person; result: DayResult; friend?: string }[] {
    const all = this.everybody((own) => own.result(source, day), this.friendsResults(source, day))
    return all.flatMap(({ person, own, friend, sent }) => {
      const result = own ?? sent.at(0)
      return result ? [{ person, result, friend: own ? undefined : friend }] : []
    })
  }

  /** The months in which anybody but the player has a result. */
  othersMonths(source: TableSource): Month[] {
    const players = this.fromPlayers((own) => own.months(source)).flatMap(({ value }) => value)
    return latestFirst([...monthsOfFriends(this.seat.store, source.id), ...players])
  }

  months(source: TableSource): Month[] {
    return latestFirst([...this.othersMonths(source), ...this.own.months(source)])
  }

  /** Whether the player may still be about to solve this daily, so that the others' results would give it away. */
  isAhead({ rules }: TableSource, day: Day, today: Day): boolean {
    if (!rules) return false
    const state = dayStates(this.seat.store, seriesOf(rules), day, day)[day]
    return state ? !state.outcome : day >= today
  }
}

function latestFirst(months: Month[]): Month[] {
  return [...new Set(months)].sort().reverse()
}
