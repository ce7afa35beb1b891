import type { FRIEND_CALLS } from '../../bridge/calls/friends'
import { GUEST } from '../../bridge/calls/players'
import type { Stock } from '../../domain/games/contract'
import { outcomeOf, type Play } from '../../domain/play/play'
import { knownReview } from '../coach/review-cache'
import type { Context } from '../context'
import { Company } from '../friends/company'
import * as friends from '../friends/stored'
import * as tables from '../friends/tables'
import { forgetLastChange } from '../other-results/stored'
import { changeProfile } from '../players/profile'
import { ProblemError } from '../problem-error'
import type { Handlers } from '.'

export function friendHandlers(context: Context): Handlers<typeof FRIEND_CALLS> {
  const { connection, clock, coach, plays, wordLists, surroundings } = context
  const { sourceNamed } = tables
  /** By the play's id. A stock is made anew when its list changes. */
  const unreviewed = new WeakMap<Stock, Map<string, number | null>>()

  function inCompany<Value>(work: (company: Company) => Value): Value {
    return Company.at({ ...surroundings, store: connection.store }, work)
  }

  /** A review has them. Without one, they are a small part of its work. */
  async function guessesFor(play: Play): Promise<number | null> {
    const { id, rules, secret } = play
    const [stock, review] = await context.step(
      () => [wordLists.stockFor(play), knownReview(connection.store, id)] as const,
    )
    if (!stock) return null
    if (review) return review.detail.coachGuesses
    const known = unreviewed.get(stock) ?? new Map<string, number | null>()
    unreviewed.set(stock, known)
    if (!known.has(id)) known.set(id, await coach.ask('coachGuesses', { rules }, secret))
    return known.get(id) ?? null
  }

  return {
    tableSources: () => inCompany(tables.sourceOptions),
    table: ({ source, month }) =>
      inCompany((company) => tables.tableOf(company, sourceNamed(source), clock.today(), month)),
    tableDay: ({ source, day }) =>
      inCompany((company) => tables.dayOf(company, sourceNamed(source), day, clock.today())),
    monthWinners: ({ source, before }) =>
      inCompany((company) => tables.winnersBefore(company, sourceNamed(source), before)),
    friendsToday: () => inCompany((company) => tables.friendsToday(company, clock.today())),
    async coachLine({ source: id, month }) {
      const [source, needed] = [sourceNamed(id), new Map<Play, number | null>()]
      // One at a time, so that a hint never waits for the whole month.
      for (const play of await context.step(() => tables.finishedDailies(connection.store, source, month)))
        needed.set(play, await guessesFor(play))
      return tables.coachLineOf(needed, source.limit)
    },
    async coachScore({ id }) {
      const play = await context.step(() => plays.find(id))
      if (!outcomeOf(play)) throw new ProblemError({ code: 'notFinished' })
      return guessesFor(play)
    },

    friends: () => friends.friendsOf(connection.store),
    renameFriend: ({ name, to }) => friends.renameFriend(connection.store, name, to),
    joinFriends: ({ name, into }) => friends.joinFriends(connection.store, name, into),
    partFriend: ({ chatName }) => friends.partFriend(connection.store, chatName),
    removeFriend({ name }) {
      friends.removeFriend(connection.store, name)
      forgetLastChange(connection.store)
    },
    joinTables({ joins }) {
      if (surroundings.player === GUEST) throw new ProblemError({ code: 'badCall' })
      changeProfile(surroundings.folder, { joinsTables: joins || undefined })
    },
  }
}
