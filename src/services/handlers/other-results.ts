import type { OTHER_RESULTS_CALLS, ReadingView } from '../../bridge/calls/other-results'
import { UNNAMED } from '../../domain/other-results/sources'
import { canStandAt, mismatchOf } from '../../domain/other-results/totals'
import type { Context } from '../context'
import { friendsOf, recogniser } from '../friends/stored'
import * as stored from '../other-results/stored'
import { ProblemError } from '../problem-error'
import type { Handlers } from '.'

/** The chat's thread holds its reading while the player decides. Closing the dialog ends it sooner. */
const CHAT_IDLE_MS = 3_600_000

export function otherResultsHandlers(context: Context): Handlers<typeof OTHER_RESULTS_CALLS> {
  const { connection, clock, files } = context
  // A thread of its own, since a reading is cancelled by ending it.
  const chat = context.filesThread(CHAT_IDLE_MS, { opensStore: false })
  let reading = new AbortController()

  const ownNames = (): Promise<string[]> => context.retry(() => stored.ownNames(connection.store))

  async function withKnownNames(view: ReadingView): Promise<ReadingView> {
    if (view.kind === 'totals') return view
    const me = (await ownNames()).find((own) => view.senders.some(({ name }) => name === own))
    const friends = await context.retry(() => friendsOf(connection.store))
    const recognise = recogniser(
      friends,
      view.senders.map(({ name }) => name),
    )
    const senders = view.senders.map((sender) => ({ ...sender, friend: recognise(sender.name)?.name }))
    return { ...view, senders, me }
  }

  return {
    async pasteResults({ text }) {
      const batch = await files.run('ownBatchIn', text, clock.today(), await ownNames())
      if (!batch) return null
      return context.retry(() => {
        const { differences } = stored.previewResults(connection.store, batch)
        if (differences.length > 0) return null
        return stored.addResults(connection.store, batch, { seenAt: clock.now() })
      })
    },

    opensResults: ({ base64 }) => files.run('opensResults', Buffer.from(base64, 'base64'), clock.today()),
    async readResults(_, file) {
      const { bytes } = await file.open(reading.signal)
      return withKnownNames(await chat.run('openChat', bytes, clock.today()))
    },
    readPastedResults: async ({ text }) => withKnownNames(await chat.run('openPaste', text, clock.today())),
    rereadResults: async ({ encoding }) =>
      withKnownNames(await chat.run('reopenChat', clock.today(), encoding)),
    pickableResults: () => chat.run('pickableShares'),
    async previewResults({ claim, friends: names }) {
      const { batch, friends } = await chat.run('claimedBatch', claim, names)
      return files.run('previewResults', batch, friends)
    },
    async saveResults({ claim, friends: names, replace }) {
      const { batch, others, friends } = await chat.run('claimedBatch', claim, names)
      return files.run('addResults', batch, {
        ...{ seenAt: clock.now(), replace, friends },
        naming: 'name' in claim && claim.name !== UNNAMED ? { mine: claim.name, others } : undefined,
      })
    },
    closeResults() {
      reading.abort(new ProblemError({ code: 'cancelled' }))
      reading = new AbortController()
      return chat.stop()
    },

    saveTotals({ totals, winPercent, replace }) {
      if (!canStandAt(totals.asOf, totals.source, clock.today()))
        throw new ProblemError({ code: 'totalsDay' })
      const mismatch = mismatchOf(totals, { winPercent })
      if (mismatch) throw new ProblemError({ code: 'totalsMismatch', ...mismatch })
      const kept = stored.sourceRecord(connection.store, totals.source).totals?.played ?? 0
      if (kept > totals.played && !replace)
        throw new ProblemError({ code: 'totalsFewer', played: totals.played, kept })
      return stored.saveTotals(connection.store, totals, clock.now()) ?? null
    },
    otherGames: () => stored.sourceViews(connection.store, clock.today()),
    resultGrids: ({ source, page }) => stored.gridsPage(connection.store, source, page),
    removeResult: (puzzle) => stored.removeResult(connection.store, puzzle) ?? null,
    removeFriendResult: ({ name, ...puzzle }) =>
      stored.removeFriendResult(connection.store, name, puzzle) ?? null,
    removeSource: ({ source }) => stored.removeSource(connection.store, source),

    undoableResults: () => stored.lastUndoable(connection.store) ?? null,
    undoResults: ({ id }) => files.run('undoResults', id),
  }
}
