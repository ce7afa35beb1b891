import { keyOf } from '../../clues/spelling'
import { gameOf } from '../../games'
import type { Chance } from '../../play/selector'
import { hint } from '../advice'
import { deductionOf, nudgeOf, type Reason } from '../reasons'
import type { Pool } from '../types'
import { evidenceOf, positionOf, turnsLeft, type Played } from './drill'
import { commonSecrets, type Subject } from './generate'
import { finishQuestions } from './questions'

/** What the coach says at one point of a guided game. */
export type Guidance =
  | { stage: 'explore'; remaining: number; suggestion: string; reason?: Reason }
  | { stage: 'finish'; steps: Reason[] }
  | { stage: 'won' | 'lost' }

/** The tries at a good secret, times the secrets that each one has to look through. */
const MOST_WORK = 150_000
const MOST_EFFORT = 5
const LIKELIEST = 100

function reasonAfter(played: Played, pool: Pool): Reason | undefined {
  const told: Reason[] = []
  const nudges = played.guesses.map((_, index) => {
    const nudge = nudgeOf(evidenceOf({ ...played, guesses: played.guesses.slice(0, index + 1) }, pool), told)
    if (nudge) told.push(nudge)
    return nudge
  })
  return nudges.at(-1)?.facts.length ? nudges.at(-1) : undefined
}

export function guidanceFor(played: Played, pool: Pool): Guidance {
  if (played.guesses.map(keyOf).includes(keyOf(played.secret))) return { stage: 'won' }
  const advice = turnsLeft(played) === 0 ? undefined : hint(positionOf(played, pool))
  if (!advice?.ok || advice.value.guess === null) return { stage: 'lost' }
  const { remaining, guess: suggestion } = advice.value
  if (remaining === 1) return { stage: 'finish', steps: deductionOf(evidenceOf(played, pool)) }
  return { stage: 'explore', remaining, suggestion, reason: reasonAfter(played, pool) }
}

/** Whether the suggestions lead in two or three guesses to a secret that the newcomer can find in a few steps. */
function teachesWell(played: Played, pool: Pool): boolean {
  const [advice, { length }] = [hint(positionOf(played, pool)), played.guesses]
  if (!advice.ok || advice.value.guess === null || played.guesses.includes(played.secret)) return false
  if (advice.value.remaining === 1)
    return length >= 2 && finishQuestions(played, pool).some(({ effort }) => effort <= MOST_EFFORT)
  return length < 3 && teachesWell({ ...played, guesses: [...played.guesses, advice.value.guess] }, pool)
}

export function lessonSecret(subject: Subject, chance: Chance): string | undefined {
  const secrets = commonSecrets(subject).slice(
    0,
    gameOf(subject.rules).search.symmetric ? Infinity : LIKELIEST,
  )
  if (secrets.length === 0) return undefined
  const drawn = Array.from(
    { length: Math.ceil(MOST_WORK / Math.max(subject.pool.secrets.length, 500)) },
    () => secrets[chance(secrets.length)],
  )
  return (
    drawn.find((secret) => teachesWell({ rules: subject.rules, secret, guesses: [] }, subject.pool)) ??
    drawn[0]
  )
}
