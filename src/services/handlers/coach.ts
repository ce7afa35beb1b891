import type { COACH_CALLS } from '../../bridge/calls/coach'
import { cluesOf, isPlayersTurn, outcomeOf } from '../../domain/play/play'
import type { Context } from '../context'
import { saveSkill } from '../store/queries'
import { ProblemError } from '../problem-error'
import type { Handlers } from './handler'

export function coachHandlers(context: Context): Handlers<typeof COACH_CALLS> {
  const { plays, coach, historyWorker, connection, wordLists } = context
  return {
    async hint({ id, depth }) {
      const asked = await context.retry(() => plays.find(id))
      if (outcomeOf(asked)) throw new ProblemError({ code: 'playOver' })
      if (!isPlayersTurn(asked)) throw new ProblemError({ code: 'notYourTurn' })
      const knowledge = { rules: asked.rules, clues: cluesOf(asked), anyWord: asked.mode === 'challenge' }
      const hint = await coach.run(depth === 'remaining' ? 'count' : 'hint', knowledge)
      // Help counts only if it arrives while it can still be used.
      await context.commit(() => {
        const play = plays.find(id)
        if (outcomeOf(play) || play.guesses.length !== asked.guesses.length)
          throw new ProblemError({ code: 'cancelled' })
        plays.save({ ...play, hints: (play.hints ?? 0) + 1 })
      })
      return depth === 'guess' ? hint : { remaining: hint.remaining, nudge: hint.nudge }
    },
    async review({ id }) {
      const play = await context.retry(() => plays.find(id))
      if (!outcomeOf(play)) throw new ProblemError({ code: 'notFinished' })
      const review = await coach.run('review', play)
      await context.commit(() => saveSkill(connection.store, id, review.skill))
      return review
    },
    async progress({ filter }) {
      const progress = await historyWorker.run('progress', filter)
      if (!progress) return null
      if (!wordLists.stock(progress.rules)) return { ...progress, coach: null, unreviewed: [] }
      return { ...progress, coach: await coach.run('average', progress.rules) }
    },
    coachProgress: () => coach.progress,
    async cancelCoach() {
      if (coach.busy) await coach.stop()
    },
  }
}
