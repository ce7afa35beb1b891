import { randomInt } from 'node:crypto'
import { constants, setPriority } from 'node:os'
import { workerData } from 'node:worker_threads'
import type { Clue } from '../../domain/clues/marks'
import { duelGuess, poolOf, type Pool } from '../../domain/coach'
import { seriesOf, type Rules } from '../../domain/games'
import type { DuelLevel } from '../../domain/play/modes'
import { QUESTIONS, type Questions } from '../coach/questions'
import { ProblemError } from '../problem-error'
import { WordLists } from '../word-lists'
import { offer, type Places } from './worker-client'

/* This thread can be ended at any moment, so it never opens the store: it is handed the words. */

export interface Asked {
  rules: Rules
  clues: readonly Clue[]
  /** Changes whenever the series' words may have. */
  edition: number
  /** Sent only after the thread has said that it lacks them. */
  words?: Parameters<typeof poolOf>[0]
}

const { folder, resources, inBackground }: Places & { inBackground?: true } = workerData
const bundledLists = new WordLists(resources)
const handed = new Map<string, { edition: number; pool: Pool }>()

// Only Linux gives a thread a priority of its own. Elsewhere this would slow the whole app.
if (inBackground && process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL)

function poolFor({ rules, edition, words }: Asked): Pool {
  const known = handed.get(seriesOf(rules))
  if (known?.edition === edition) return known.pool
  if (!words) throw new ProblemError({ code: 'listGone' })
  const pool = poolOf(words)
  handed.set(seriesOf(rules), { edition, pool })
  return pool
}

const jobs = {
  answer(name: keyof Questions, asked: Asked, details: unknown[]): unknown {
    const position = { rules: asked.rules, clues: asked.clues, pool: poolFor(asked) }
    return Reflect.apply(QUESTIONS[name], undefined, [position, ...details])
  },
  duelGuess(rules: Rules, clues: Clue[], level: DuelLevel): string {
    const stock = bundledLists.stock(rules)
    if (!stock) throw new ProblemError({ code: 'listGone' })
    return duelGuess({ rules, clues, pool: poolOf(stock) }, level, randomInt)
  },
}

export type CoachJobs = typeof jobs

offer(jobs, folder)
