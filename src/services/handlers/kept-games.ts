import type { KEPT_CALLS } from '../../bridge/calls/kept-games'
import { cluesOf } from '../../domain/coach/drills/drill'
import { isFinished, isGameOf, keptId, type KeptGame } from '../../domain/coach/kept-game'
import { addDays } from '../../domain/days'
import { fits } from '../../domain/games'
import { dayOfPuzzle, resultId, SOURCE_FACTS } from '../../domain/other-results/sources'
import { KEPT_GAMES, keptGames } from '../coach/kept-games'
import type { Context } from '../context'
import { RESULTS } from '../other-results/kinds'
import { ProblemError } from '../problem-error'
import { findRecord, removeRecords, saveRecord } from '../store/records'
import type { Handlers } from '.'

export function keptHandlers({ connection, plays, clock }: Context): Handlers<typeof KEPT_CALLS> {
  return {
    keepGame({ rules, clues, day, ...input }) {
      const [secret, ...guesses] = [input.secret, ...clues.map(({ guess }) => guess)].map((text) =>
        plays.readWord(rules, text),
      )
      const game: KeptGame = { rules, secret, guesses, day, keptAt: clock.now() }
      // Tomorrow's puzzle is already out further east.
      if (day > addDays(clock.today(), 1)) throw new ProblemError({ code: 'dayToCome' })
      if (!fits(rules, secret, clues)) throw new ProblemError({ code: 'answerDoesNotFit' })
      if (!isFinished(game)) throw new ProblemError({ code: 'notFinished' })
      saveRecord(connection.store, KEPT_GAMES, game)
      return keptId(game)
    },
    keptGame({ id }) {
      const game = findRecord(connection.store, KEPT_GAMES, id)
      return game ? { ...game, clues: cluesOf(game) } : null
    },
    removeKeptGame: ({ id }) => removeRecords(connection.store, KEPT_GAMES, [id]),
    keptResults({ source, numbers }) {
      const games = keptGames(connection.store).filter(
        ({ rules }) => 'list' in rules && rules.list === SOURCE_FACTS[source].list,
      )
      return Object.fromEntries(
        numbers.flatMap((number) => {
          const [result, day] = [
            findRecord(connection.store, RESULTS, resultId({ source, number })),
            dayOfPuzzle({ source, number }),
          ]
          const game = result && games.find((game) => game.day === day && isGameOf(game, result))
          return game ? [[number, { id: keptId(game), guesses: game.guesses }]] : []
        }),
      )
    },
  }
}
