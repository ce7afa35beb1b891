import type { MOVE_CALLS, PlayView } from '../../bridge/calls/play'
import { tidyFor } from '../../domain/lists/word-list'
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
import type { Context } from '../context'
import { viewOf } from '../play-view'
import { orThrow } from '../problem-error'
import { savePlay } from '../store/plays'
import type { Handlers } from './handler'

/** Each finds the play, applies a move, and saves the result. The gate commits before it replies. */
export function moveHandlers(context: Context): Handlers<typeof MOVE_CALLS> {
  const { plays, wordLists, clock, connection } = context
  const save = (move: Move): PlayView => viewOf(plays.save(orThrow(move)), context)

  return {
    guess({ id, text, typedAtMs = clock.nowMs() }) {
      const play = begunByTyping(plays.find(id), clock.at(typedAtMs), clock.now())
      const stock = wordLists.stockFor(play)
      const move = freshGuess(play, tidyFor(stock, text), stock ?? ANY_WORD, clock.now())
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
