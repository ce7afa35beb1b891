import { randomInt, randomUUID } from 'node:crypto'
import type { DUEL_CALLS, MOVE_CALLS, OPENING_CALLS, PlayView } from '../../bridge/calls/play'
import { isSameName } from '../../bridge/same-name'
import { keyOf } from '../../domain/clues/spelling'
import { strictnessOf, withStrictness } from '../../domain/clues/strictness'
import { dayOf } from '../../domain/days'
import { gameOf, isPlain, seriesOf, type GameName, type Rules } from '../../domain/games'
import { tidyFor } from '../../domain/lists/word-list'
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
import {
  ANY_WORD,
  begunByTyping,
  freshGuess,
  giveUp,
  setLeftOut,
  setNotes,
  setStrictness,
  type Move,
} from '../../domain/play/moves'
import { newPlay, outcomeOf, turnIn, type Play } from '../../domain/play/play'
import { codeFor, readCode } from '../../domain/sharing/challenge-code'
import type { Context } from '../context'
import { viewOf } from '../play-view'
import { orThrow, ProblemError } from '../problem-error'
import { dayStates, deletePlay, recentPlays, savePlay, unfinishedPlays } from '../store/plays'
import { settingsOf } from '../store/settings'
import type { Handlers } from '.'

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
    makeCode: ({ rules, secret }) =>
      orThrow(codeFor(wordLists.challengeOf({ rules, secret: plays.readSecret(rules, secret) }))),
    openCode({ text }) {
      const { rules, secret, writing } = orThrow(readCode(text))
      const same = challengesAtHand(seriesOf(rules)).find((play) => keyOf(play.secret) === keyOf(secret))
      const fresh = newPlay(randomUUID(), { rules, secret, mode: 'challenge' })
      return view(plays.save(same?.guesses.length ? same : { ...fresh, ...same, rules, writing }))
    },
  }
}

/** Each finds the play, applies a move, and saves the result. The gate commits before it replies. */
export function moveHandlers(context: Context): Handlers<typeof MOVE_CALLS> {
  const { plays, wordLists, clock, connection } = context
  const save = (move: Move): PlayView => viewOf(plays.save(orThrow(move)), context)

  return {
    guess({ id, text, typedAtMs = clock.nowMs() }) {
      const play = begunByTyping(plays.find(id), clock.at(typedAtMs), clock.now())
      const lettering = wordLists.letteringFor(play)
      const vocabulary = wordLists.stockFor(play) ?? { ...ANY_WORD, language: lettering.language }
      const move = freshGuess(play, tidyFor(lettering, text), vocabulary, clock.now())
      return save(move)
    },
    giveUp: ({ id }) => save(giveUp(plays.find(id), clock.now())),
    setStrictness: ({ id, strictness }) => save(setStrictness(plays.find(id), strictness)),
    saveNotes: ({ id, side, notes }) => save(setNotes(plays.find(id), side, notes)),
    leaveOut({ id, leftOut }) {
      // An old play that is changed from the history doesn't become the game's latest.
      const play = orThrow(setLeftOut(plays.find(id), leftOut))
      savePlay(connection.store, play)
      return viewOf(play, context)
    },
  }
}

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
    if (!isPlain(rules)) throw new ProblemError({ code: 'badCall' })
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
        // Whoever began last time goes second, even if the two have changed seats.
        rivalBegins:
          before && isSameName(before.playersName ?? '', player.name) !== Boolean(before.rivalBegins),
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
