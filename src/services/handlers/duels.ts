import { randomInt, randomUUID } from 'node:crypto'
import type { DUEL_CALLS, PlayView } from '../../bridge/calls/play'
import type { Rules } from '../../domain/games'
import {
  answerComputer,
  canDuelComputer,
  computerGuesses,
  isComputerDuel,
  wrongAnswers,
  type ComputerDuel,
} from '../../domain/play/computer-duel'
import type { Duel } from '../../domain/play/duel'
import { cluesIn } from '../../domain/play/half'
import { newPlay, outcomeOf, turnIn } from '../../domain/play/play'
import { isSameName } from '../../bridge/same-name'
import type { Context } from '../context'
import { viewOf } from '../play-view'
import { orThrow, ProblemError } from '../problem-error'
import { deletePlay, unfinishedPlays } from '../store/plays'
import type { Handlers } from './handler'

/** What the computer has to go on, or `undefined` if it isn't its turn. */
function questionOf(play: ComputerDuel): string | undefined {
  return !outcomeOf(play) && turnIn(play) === 'rival' ? JSON.stringify(play.duel.half) : undefined
}

export function duelHandlers(context: Context): Handlers<typeof DUEL_CALLS> {
  const { plays, connection, clock, coach } = context

  function find(id: string): ComputerDuel {
    const play = plays.find(id)
    if (!isComputerDuel(play)) throw new ProblemError({ code: 'notYourTurn' })
    return play
  }

  /** A duel that was set up and never begun gives way to the new one. */
  function begin(rules: Rules, secret: string, duel: Duel): PlayView {
    for (const { id, startedAt } of unfinishedPlays(connection.store, 'duel', rules.game))
      if (!startedAt) deletePlay(connection.store, id)
    return viewOf(plays.save({ ...newPlay(randomUUID(), { rules, mode: 'duel', secret }), duel }), context)
  }

  return {
    duelComputer({ rules, level, secret }) {
      if (!canDuelComputer(rules)) throw new ProblemError({ code: 'badCall' })
      const half = {
        secret: secret === undefined ? secret : plays.readSecret(rules, secret),
        guesses: [],
        answers: [],
      }
      return begin(rules, plays.randomSecret(rules), { rival: { kind: 'computer', level }, half })
    },
    checkSecret: ({ rules, secret }) => void plays.readSecret(rules, secret),
    duelPerson({ rules, player, rival, rematchOf }) {
      if (isSameName(player.name, rival.name)) throw new ProblemError({ code: 'sameNames' })
      const before = rematchOf === undefined ? undefined : plays.find(rematchOf).duel
      return begin(rules, plays.readSecret(rules, rival.secret), {
        rival: { kind: 'person', name: rival.name },
        half: { secret: plays.readSecret(rules, player.secret), guesses: [] },
        playersName: player.name,
        rivalBegins: before && !before.rivalBegins,
        match: before?.match ?? randomUUID(),
      })
    },
    async computersTurn({ id }) {
      const asked = await context.retry(() => find(id))
      const { rules, duel } = asked
      if (!questionOf(asked)) return viewOf(asked, context)
      const guess = await coach.ask(
        'duelGuess',
        { rules, clues: cluesIn(rules, duel.half) },
        duel.rival.level,
      )
      return context.commit(() => {
        const play = find(id)
        // An answer may have been corrected meanwhile, and a guess made from the old one mustn't stand.
        if (questionOf(play) !== questionOf(asked)) return viewOf(play, context)
        return viewOf(plays.save(orThrow(computerGuesses(play, guess, clock.now()))), context)
      })
    },
    answerComputer({ id, turn, answer }) {
      const move = answerComputer(find(id), turn, answer, clock.now(), randomInt)
      return viewOf(plays.save(orThrow(move)), context)
    },
    wrongAnswers({ id, secret, answers }) {
      const play = find(id)
      return wrongAnswers(play, plays.readSecret(play.rules, secret), answers)
    },
  }
}
