import type { PlayView } from '../../bridge/views'
import { answerComputer, computerGuesses, computersClues, isDuel, turnOf } from '../../domain/play/duel'
import type { DuelPlay } from '../../domain/play/duel'
import { ANY_WORD, freshGuess, giveUp, setStrictness, type Move } from '../../domain/play/moves'
import { outcomeOf, type Play } from '../../domain/play/play'
import { accept, refuse } from '../../domain/result'
import { tidy } from '../../domain/clues/spelling'
import type { Context } from '../context'
import { viewOf } from '../play-view'
import { ProblemError } from '../problem-error'
import type { Handlers } from './handler'

type Names = 'guess' | 'giveUp' | 'setStrictness' | 'saveNotes' | 'computersTurn' | 'answerComputer'

function asDuel(play: Play): DuelPlay {
  if (!isDuel(play)) throw new ProblemError({ code: 'notYourTurn' })
  return play
}

export function moveHandlers({ plays, wordLists, clock, coach }: Context): Pick<Handlers, Names> {
  const move = (id: string, step: (play: Play) => Move): PlayView => viewOf(plays.move(id, step), wordLists)

  return {
    guess: ({ id, text }) =>
      move(id, (play) => freshGuess(play, tidy(text), wordLists.stock(play.rules) ?? ANY_WORD, clock.now())),
    giveUp: ({ id }) => move(id, (play) => giveUp(play, clock.now())),
    setStrictness: ({ id, strictness }) => move(id, (play) => setStrictness(play, strictness)),
    saveNotes: ({ id, notes }) =>
      move(id, (play) => (outcomeOf(play) ? refuse({ code: 'playOver' }) : accept({ ...play, notes }))),
    answerComputer: ({ id, answers }) =>
      move(id, (play) => answerComputer(asDuel(play), answers, clock.now())),
    async computersTurn({ id }) {
      const before = asDuel(plays.find(id))
      if (outcomeOf(before) || turnOf(before) !== 'computer') return viewOf(before, wordLists)
      const guess = await coach.run('duelGuess', before.rules, computersClues(before.duel), before.duel.level)
      return move(id, (play) => {
        const overtaken = outcomeOf(play) || asDuel(play).duel.guesses.length !== before.duel.guesses.length
        return overtaken ? accept(play) : computerGuesses(asDuel(play), guess, clock.now())
      })
    },
  }
}
