import { randomUUID } from 'node:crypto'
import type { PlayView } from '../../bridge/views'
import { codeFor, readCode } from '../../domain/sharing/challenge-code'
import { dayOf } from '../../domain/days'
import { gameOf } from '../../domain/games'
import { newPlay, type Play } from '../../domain/play/play'
import { seriesOf, type GameName, type Rules } from '../../domain/games'
import { keyOf, tidy } from '../../domain/clues/spelling'
import type { Context } from '../context'
import { viewOf } from '../play-view'
import { dayStates, deletePlay, recentPlays, unfinishedPlays } from '../store/plays'
import { settingsOf } from '../store/settings'
import { orThrow, ProblemError } from '../problem-error'
import type { Handlers } from './handler'

type Names =
  | 'openLatest'
  | 'openDaily'
  | 'openPractice'
  | 'openPlay'
  | 'findUnfinished'
  | 'archive'
  | 'makeCode'
  | 'openCode'
  | 'startDuel'

export function openingHandlers({ plays, wordLists, connection, clock }: Context): Pick<Handlers, Names> {
  const view = (play: Play): PlayView => viewOf(play, wordLists)

  function firstBoard(game: GameName): Play {
    const { baseball, word } = settingsOf(connection.store)
    if (game === 'baseball') return plays.practice(baseball)
    return plays.daily(wordLists.stock(word) ? word : { ...word, list: 'en' })
  }

  /** Pasting a code again leads back to its board. On a later day, another friend may have chosen the same secret. */
  function challengesAtHand(series: string): Play[] {
    const endedToday = recentPlays(connection.store, series).filter(
      ({ mode, finishedAt }) => mode === 'challenge' && finishedAt && dayOf(finishedAt) === clock.today(),
    )
    return [...unfinishedPlays(connection.store, 'challenge', series), ...endedToday]
  }

  /** A chosen secret must be something that the other side could guess. */
  function readSecret(rules: Rules, text: string): string {
    const stock = plays.stock(rules)
    const secret = stock.lookUp(orThrow(gameOf(rules).read(rules, tidy(text), stock.answers[0])))
    if (!secret) throw new ProblemError({ code: 'notInList' })
    return secret
  }

  return {
    openLatest: ({ game }) => view(plays.leftOpen(game) ?? firstBoard(game)),
    openDaily: ({ rules, day }) => view(plays.daily(rules, day)),
    openPractice: ({ rules }) => view(plays.practice(rules)),
    openPlay: ({ id }) => view(plays.find(id)),
    findUnfinished({ game, mode }) {
      const [play] = unfinishedPlays(connection.store, mode, game)
      return play ? view(play) : null
    },
    archive: ({ rules, from, to }) => dayStates(connection.store, seriesOf(rules), from, to),
    makeCode: ({ rules, secret }) => codeFor({ rules, secret: readSecret(rules, secret) }),
    openCode({ text }) {
      const { rules, secret } = orThrow(readCode(text))
      const same = challengesAtHand(seriesOf(rules)).find((play) => keyOf(play.secret) === keyOf(secret))
      const fresh = newPlay(randomUUID(), { rules, secret, mode: 'challenge' })
      return view(plays.commit(() => (same?.guesses.length ? same : { ...fresh, ...same, rules })))
    },
    startDuel({ rules, level, secret }) {
      const duel = {
        level,
        secret: secret === undefined ? secret : readSecret(rules, secret),
        guesses: [],
        answers: [],
      }
      const play = plays.commit(() => {
        for (const { id, guesses } of unfinishedPlays(connection.store, 'duel', rules.game))
          if (guesses.length === 0) deletePlay(connection.store, id)
        return { ...newPlay(randomUUID(), { rules, mode: 'duel', secret: plays.randomSecret(rules) }), duel }
      })
      return view(play)
    },
  }
}
