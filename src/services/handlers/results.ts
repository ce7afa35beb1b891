import type { RESULT_CALLS } from '../../bridge/calls/results'
import { canStandAt, mismatchOf } from '../../domain/other-results/totals'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import { RESULTS } from '../other-results/kinds'
import { addResults, previewResults, removeSource, saveTotals } from '../other-results/stored'
import { gridsPage, sourceViews } from '../other-results/views'
import { removeRecords } from '../store/records'
import type { Handlers } from './handler'

/** The chat's thread holds its reading while the player decides. Closing the dialog ends it sooner. */
const CHAT_IDLE_MS = 3_600_000

export function resultHandlers(context: Context): Handlers<typeof RESULT_CALLS> {
  const { connection, clock, files } = context
  // A thread of its own, since a reading is cancelled by ending it.
  const chat = context.filesThread(CHAT_IDLE_MS, { opensStore: false })
  let reading = new AbortController()

  return {
    async pasteResults({ text }) {
      const shared = await files.run('unquestioned', text)
      return shared && context.retry(() => addResults(connection.store, shared, clock.now()))
    },
    removeResults: ({ ids }) => removeRecords(connection.store, RESULTS, ids),

    opensResults: ({ base64 }) => files.run('opensResults', Buffer.from(base64, 'base64')),
    readResults: async (_, file) => chat.run('readChat', (await file.open(reading.signal)).bytes),
    readPastedResults: ({ text }) => chat.run('readPaste', text),
    async previewResults({ name }) {
      const shared = await chat.run('sharedBy', name)
      return previewResults(connection.store, shared)
    },
    async saveResults({ name }) {
      const shared = await chat.run('sharedBy', name)
      return addResults(connection.store, shared, clock.now())
    },
    closeResults() {
      reading.abort(new ProblemError({ code: 'cancelled' }))
      reading = new AbortController()
      return chat.stop()
    },

    saveTotals({ totals, winPercent }) {
      if (!canStandAt(totals.asOf, totals.source, clock.today()))
        throw new ProblemError({ code: 'totalsDay' })
      const mismatch = mismatchOf(totals, { winPercent })
      if (mismatch) throw new ProblemError({ code: 'totalsMismatch', ...mismatch })
      saveTotals(connection.store, totals, clock.now())
    },
    otherGames: () => sourceViews(connection.store, clock.today()),
    resultGrids: ({ source, page }) => gridsPage(connection.store, source, page),
    removeSource: ({ source }) => removeSource(connection.store, source),
  }
}
