import { randomInt } from 'node:crypto'
import { workerData } from 'node:worker_threads'
import type { HintView } from '../../bridge/calls/coach'
import { coachAverage, countCandidates, duelGuess, hint, review } from '../../domain/coach/answer-list-coach'
import type { Effort, Pool, Position, Review } from '../../domain/coach/reports'
import type { Clue } from '../../domain/clues/marks'
import type { Play } from '../../domain/play/play'
import type { Rules } from '../../domain/games'
import type { DuelLevel } from '../../domain/play/modes'
import type { BaseballRules } from '../../domain/games/baseball/rules'
import { keyOf } from '../../domain/clues/spelling'
import type { WordList } from '../../domain/lists/word-list'
import { WordLists } from '../word-lists'
import { findList } from '../store/lists'
import { closing, connect } from '../store/store'
import { orThrow, ProblemError } from '../problem-error'
import { offer, reportProgress, type Places } from './worker-client'

const { folder, resources }: Places = workerData
const wordLists = new WordLists(resources, (id) => closing(connect(folder), (store) => findList(store, id)))
const effort: Effort = { now: () => performance.now(), budgetMs: 1500, onProgress: reportProgress }

function poolOf(rules: Rules, secretsOf: (list: WordList) => readonly string[]): Pool | undefined {
  if (rules.game !== 'word') return undefined
  const list = wordLists.list(rules.list)
  if (!list) throw new ProblemError({ code: 'listGone' })
  return { secrets: secretsOf(list), advisable: list.answers }
}

/** The smallest of the list's sets that has the secret in it. */
function candidatesWith(secret: string, { answers, guesses }: WordList): readonly string[] {
  const key = keyOf(secret)
  return [answers, guesses].find((words) => words.some((word) => keyOf(word) === key)) ?? [...guesses, secret]
}

/** What a player knows. In a challenge, that a friend may have chosen any accepted word. */
export interface Knowledge {
  rules: Rules
  clues: Clue[]
  anyWord: boolean
}

function positionOf({ rules, clues, anyWord }: Knowledge): Position {
  return { rules, clues, pool: poolOf(rules, (list) => (anyWord ? list.guesses : list.answers)) }
}

const jobs = {
  count: (knowledge: Knowledge): HintView => ({ remaining: countCandidates(positionOf(knowledge)) }),
  hint: (knowledge: Knowledge): HintView => orThrow(hint(positionOf(knowledge), effort)),
  review: ({ rules, secret, guesses }: Play): Review =>
    review({ rules, pool: poolOf(rules, (list) => candidatesWith(secret, list)) }, secret, guesses, effort),
  average: (rules: Rules): { expected: number; exact: boolean } =>
    coachAverage({ rules, pool: poolOf(rules, (list) => list.answers) }, effort),
  duelGuess: (rules: Rules, clues: Clue[], level: DuelLevel): string =>
    duelGuess(rules as BaseballRules, clues, level, randomInt, effort),
}

export type CoachJobs = typeof jobs

offer(jobs, folder)
