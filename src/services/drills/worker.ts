import { randomInt, randomUUID } from 'node:crypto'
import { workerData } from 'node:worker_threads'
import type { Filter } from '../../bridge/schemas'
import { poolOf, type Pool } from '../../domain/coach'
import { returnOf } from '../../domain/coach/drills/attempts'
import { mark } from '../../domain/coach/drills/check'
import type { Drill, Played } from '../../domain/coach/drills/drill'
import { guidanceFor, lessonSecret } from '../../domain/coach/drills/first-lesson'
import { fairCandidates, listedCandidates } from '../../domain/coach/drills/questions'
import { dailyDrills, easiestFirst, extraDrills, type Assignment } from '../../domain/coach/drills/set'
import type { Habit } from '../../domain/coach/habits/habit'
import type { Day } from '../../domain/days'
import { GAME_NAMES, type GameName, type Rules } from '../../domain/games'
import { ProblemError } from '../problem-error'
import { findList } from '../store/lists'
import { recordsOf } from '../store/records'
import { closing, connect, type Store } from '../store/store'
import { WordLists } from '../word-lists'
import { offer, type Places } from '../workers/worker-client'
import { materialFor, subjectFor, type Source } from './material'
import { progressOf } from './progress'
import { ATTEMPTS, type SetEntry } from './stored'

/* Makes and marks drills, and adds up progress, away from the thread that answers guesses. It only reads the store. */

const { folder, resources }: Places = workerData
const withStore = <Value>(job: (store: Store) => Value): Value => closing(connect(folder), job)
const wordLists = new WordLists(resources, (id) => withStore((store) => findList(store, id)))

function withSource<Value>(today: Day, job: (source: Source) => Value): Value {
  return withStore((store) => job({ store, wordLists, today }))
}

function poolFor({ rules }: { rules: Rules }): Pool {
  const stock = wordLists.stock(rules)
  if (!stock) throw new ProblemError({ code: 'listGone' })
  return poolOf(stock)
}

function entriesOf(assignments: readonly Assignment[]): SetEntry[] {
  return easiestFirst(assignments).map(({ drill, card, ...rest }) => {
    const id = randomUUID()
    const candidates = drill.kind === 'probe' ? listedCandidates(drill, poolFor(drill)) : []
    return {
      id,
      card: card ?? id,
      drill,
      candidates,
      remaining: fairCandidates(drill, poolFor(drill)).length,
      ...rest,
    }
  })
}

interface Wish {
  game: GameName
  language: string
  rules?: Rules
  habit?: Habit
}

const jobs = {
  dailySet: (today: Day, language: string) =>
    withSource(today, (source) =>
      entriesOf(GAME_NAMES.flatMap((game) => dailyDrills(materialFor(source, game, language)))),
    ),
  extraSet: (today: Day, { game, language, rules, habit }: Wish) =>
    withSource(today, (source) => {
      const material = materialFor(source, game, language)
      return entriesOf(extraDrills(rules ? { ...material, usual: [rules] } : material, habit))
    }),
  mark: (drill: Drill, answer: string | null) => mark(drill, poolFor(drill), answer),
  due: (card: string) => withStore((store) => returnOf(recordsOf(store, ATTEMPTS), card)),
  lessonSecret: (today: Day, rules: Rules) =>
    withSource(today, (source) => {
      const subject = subjectFor(source, rules)
      return subject && lessonSecret(subject, randomInt)
    }),
  guidance: (played: Played) => guidanceFor(played, poolFor(played)),
  progress: (filter: Filter) => withStore((store) => progressOf(store, filter)),
}

export type DrillJobs = typeof jobs

offer(jobs, folder)
