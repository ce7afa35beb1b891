import type { RESULT_CALLS } from '../../bridge/calls/results'
import { canStandAt, mismatchOf } from '../../domain/other-results/totals'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import { RESULTS } from '../other-results/kinds'
import { addResults, previewResults, removeSource, saveTotals } from '../other-results/stored'
import { gridsPage, sourceViews } from '../other-results/views'
import { removeRecords } from '../store/records'
import type { ResultsJobs } from '../workers/results-worker'
import spawnResultsWorker from '../workers/results-worker?nodeWorker'
import type { Handlers } from './handler'

/** The chat's worker holds its reading while the player decides. Closing the dialog ends it sooner. */
const CHAT_IDLE_MS = 3_600_000
const QUICK_IDLE_MS = 10_000

export function resultHandlers(context: Context): Handlers<typeof RESULT_CALLS> {
  const { connection, clock } = context
  const [chat, quick] = [CHAT_IDLE_MS, QUICK_IDLE_MS].map((idleMs) =>
    context.worker<ResultsJobs>(spawnResultsWorker, { idleMs, opensStore: false }),
  )

  return {
    async pasteResults({ text }) {
      const shared = await quick.run('unquestioned', text)
      return shared && context.retry(() => addResults(connection.store, shared, clock.now()))
    },
    removeResults: ({ ids }) => removeRecords(connection.store, RESULTS, ids),

    opensResults: ({ base64 }) => quick.run('opensResults', Buffer.from(base64, 'base64')),
    readResults: (_, path) => chat.run('readFile', path),
    readPastedResults: ({ text }) => chat.run('readText', text),
    resultsProgress: () => chat.progress,
    async previewResults({ name }) {
      const shared = await chat.run('sharedBy', name)
      return previewResults(connection.store, shared)
    },
    async saveResults({ name }) {
      const shared = await chat.run('sharedBy', name)
      return addResults(connection.store, shared, clock.now())
    },
    closeResults: () => chat.stop(),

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
