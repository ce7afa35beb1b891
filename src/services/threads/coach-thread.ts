import { randomInt, randomUUID } from 'node:crypto'
import { constants, setPriority } from 'node:os'
import { workerData } from 'node:worker_threads'
import type { Clue } from '../../domain/clues/marks'
import { poolOf, type Pool } from '../../domain/coach'
import { lessonSecret } from '../../domain/coach/drills/first-lesson'
import { fairCandidates, listedCandidates } from '../../domain/coach/drills/questions'
import {
  dailyDrills,
  easiestFirst,
  extraDrills,
  type Assignment,
  type Material,
} from '../../domain/coach/drills/set'
import { subjectOf, type Subject } from '../../domain/coach/drills/generate'
import type { Habit } from '../../domain/coach/types'
import { seriesOf, type Rules } from '../../domain/games'
import { QUESTIONS, type Questions } from '../coach/questions'
import type { DrillFacts, SeriesFacts } from '../drills/facts'
import type { SetEntry } from '../drills/stored'
import { offer, type Places } from './thread'

/* The coach's thread. A search is cancelled by ending it, so it never opens SQLite: it asks the services for words. */

/** A series whose list is here. */
export interface Series {
  rules: Rules
  /** Changes whenever its words may have. */
  edition: number
}

/** What this thread asks of the services. */
export interface WordSupply {
  wordsOf(rules: Rules): Promise<Parameters<typeof poolOf>[0]>
}

const { folder, inBackground }: Places & { inBackground: boolean } = workerData
const pools = new Map<string, { edition: number; pool: Pool }>()

// Only Linux gives a thread a priority of its own. Elsewhere this would slow the whole app.
if (inBackground && process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL)

async function poolFor({ rules, edition }: Series): Promise<Pool> {
  const known = pools.get(seriesOf(rules))
  if (known?.edition === edition) return known.pool
  const pool = poolOf(await services.wordsOf(rules))
  pools.set(seriesOf(rules), { edition, pool })
  return pool
}

async function subjectFrom(series: SeriesFacts): Promise<Subject> {
  return subjectOf(series.rules, await poolFor(series), series.open, series.archived)
}

async function materialFrom({ series, ...facts }: DrillFacts): Promise<Material> {
  const subjects = await Promise.all(series.map(subjectFrom))
  function subjectFor(rules: Rules): Subject | undefined {
    const subject = subjects.find((other) => seriesOf(other.rules) === seriesOf(rules))
    return subject && { ...subject, rules }
  }
  return { ...facts, subjectFor, chance: randomInt }
}

function entriesOf(assignments: readonly Assignment[], materials: readonly Material[]): SetEntry[] {
  return easiestFirst(assignments).map(({ drill, card, ...rest }) => {
    const [{ pool }] = materials.flatMap(({ subjectFor }) => subjectFor(drill.rules) ?? [])
    const id = randomUUID()
    const candidates = drill.kind === 'probe' ? listedCandidates(drill, pool) : []
    return { id, card: card ?? id, drill, candidates, remaining: fairCandidates(drill, pool).length, ...rest }
  })
}

const jobs = {
  async answer(name: keyof Questions, series: Series, clues: readonly Clue[], details: unknown[]) {
    const position = { rules: series.rules, clues, pool: await poolFor(series) }
    return Reflect.apply(QUESTIONS[name], undefined, [position, ...details]) as unknown
  },
  async dailySet(games: DrillFacts[]) {
    const materials = await Promise.all(games.map(materialFrom))
    return entriesOf(materials.flatMap(dailyDrills), materials)
  },
  async extraSet(facts: DrillFacts, habit?: Habit) {
    const material = await materialFrom(facts)
    return entriesOf(extraDrills(material, habit), [material])
  },
  lessonSecret: async (series: SeriesFacts) => lessonSecret(await subjectFrom(series), randomInt),
}

export type CoachJobs = typeof jobs

const services = offer<WordSupply>(jobs, folder)
