import { workerData } from 'node:worker_threads'
import type { ReadingView } from '../../bridge/calls/results'
import { CHAT_LIMIT_MB } from '../../bridge/results-limits'
import type { Shared } from '../../domain/other-results/findings'
import type { Sharer } from '../../domain/other-results/sharers'
import { readBounded } from '../list-reader/read-file'
import { orThrow, ProblemError } from '../problem-error'
import { opensResults, readBytes, readText, type Reading } from '../other-results/read'
import { offer, reportProgress, type Places } from './worker-client'

/* Reads chats. It never opens the database, so it can be ended at any moment, and what it read ends with it. */

const { folder }: Places = workerData
const LISTED_PEOPLE = 1000

/** Those of the latest reading, until the player has said who they are. */
let sharers: Sharer[] = []

function keep(reading: Reading): ReadingView {
  if (reading.kind === 'totals') return reading
  sharers = reading.sharers
  const people = sharers.slice(0, LISTED_PEOPLE).map(({ name, count }) => ({ name, count }))
  return { kind: 'results', people, unlisted: sharers.length - people.length }
}

function bytesOf(path: string): Buffer {
  const read = readBounded(path, CHAT_LIMIT_MB)
  if (read.ok || read.refusal.code !== 'fileTooLarge') return orThrow(read)
  throw new ProblemError({ code: 'chatTooLarge', limitMb: CHAT_LIMIT_MB })
}

const plain = ({ results, skipped }: Sharer): Shared => ({ results, skipped })

const jobs = {
  opensResults,
  readFile: async (path: string): Promise<ReadingView> =>
    keep(await readBytes(bytesOf(path), reportProgress)),
  readText: (text: string): ReadingView => keep(readText(text)),
  sharedBy(name: string): Shared {
    const sharer = sharers.find((candidate) => candidate.name === name)
    if (!sharer) throw new ProblemError({ code: 'readingGone' })
    return plain(sharer)
  },
  /** The results in a text, unless there is something to ask first: whose they are, or the day of totals. */
  unquestioned(text: string): Shared | null {
    const reading = readText(text)
    return reading.kind === 'results' && reading.sharers.length === 1 ? plain(reading.sharers[0]) : null
  },
}

export type ResultsJobs = typeof jobs

offer(jobs, folder)
