import { randomUUID } from 'node:crypto'
import type { OPENING_CALLS, PlayView } from '../../bridge/calls/play'
import { keyOf } from '../../domain/clues/spelling'
import { strictnessOf, withStrictness } from '../../domain/clues/strictness'
import { dayOf } from '../../domain/days'
import { gameOf, seriesOf, type GameName } from '../../domain/games'
import { newPlay, type Play } from '../../domain/play/play'
import { codeFor, readCode } from '../../domain/sharing/challenge-code'
import type { Context } from '../context'
import { viewOf } from '../play-view'
import { orThrow } from '../problem-error'
import { dayStates, recentPlays, unfinishedPlays } from '../store/plays'
import { settingsOf } from '../store/settings'
import type { Handlers } from './handler'

export function openingHandlers(context: Context): Handlers<typeof OPENING_CALLS> {
  const { plays, wordLists, connection, clock } = context
  const view = (play: Play): PlayView => viewOf(play, context)

  function firstBoard(game: GameName): Play {
    const [usual, { defaults, firstMode }] = [settingsOf(connection.store)[game], gameOf({ game })]
    return plays[firstMode](wordLists.stock(usual) ? usual : withStrictness(defaults, strictnessOf(usual)))
  }

  /** Pasting a code again leads back to its board. On a later day, another friend may have chosen the same secret. */
  function challengesAtHand(series: string): Play[] {
    const endedToday = recentPlays(connection.store, series).filter(
      ({ mode, finishedAt }) => mode === 'challenge' && finishedAt && dayOf(finishedAt) === clock.today(),
    )
    return [...unfinishedPlays(connection.store, 'challenge', series), ...endedToday]
  }

  return {
    openLatest: ({ game }) => view(plays.leftOpen(game) ?? firstBoard(game)),
    openDaily: ({ rules, day }) => view(plays.daily(rules, day)),
    openPractice: ({ rules }) => view(plays.practice(rules)),
    openPlay: ({ id }) => view(plays.find(id)),
    unfinished: ({ game, mode }) => unfinishedPlays(connection.store, mode, game).map(view),
    archive: ({ rules, from, to }) => dayStates(connection.store, seriesOf(rules), from, to),
    makeCode: ({ rules, secret }) => orThrow(codeFor({ rules, secret: plays.readSecret(rules, secret) })),
    openCode({ text }) {
      const { rules, secret } = orThrow(readCode(text))
      const same = challengesAtHand(seriesOf(rules)).find((play) => keyOf(play.secret) === keyOf(secret))
      const fresh = newPlay(randomUUID(), { rules, secret, mode: 'challenge' })
      return view(plays.save(same?.guesses.length ? same : { ...fresh, ...same, rules }))
    },
  }
}
