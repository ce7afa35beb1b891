import { createEmptyCard, fsrs, Rating, type Card } from 'ts-fsrs'
import { addDays, dayOf, type Day, type Moment } from '../../days'
import type { Drill } from './drill'

/** The first answer to a drill. This is a released format: only add optional fields. */
export interface Attempt extends Drill {
  id: string
  /** The same for every return of one position. */
  card: string
  at: Moment
  /** `null` if the player asked for the solution. */
  answer: string | null
  right: boolean
}

/** Whole days, and the same ones on every computer. */
const SCHEDULER = fsrs({ enable_short_term: false, enable_fuzz: false })

/** `history` is one card's attempts, oldest first. */
function dueDay(history: readonly Attempt[]): Day {
  const days = history.map(({ at }) => dayOf(at)).sort()
  const card = history.reduce<Card>(
    (card, { right }, index) => SCHEDULER.next(card, days[index], right ? Rating.Good : Rating.Again).card,
    createEmptyCard(days[0]),
  )
  return addDays(days[days.length - 1], card.scheduled_days)
}

/** The attempts at each drill that was ever missed, oldest first. */
function missedCards(attempts: readonly Attempt[]): Attempt[][] {
  const cards = new Map<string, Attempt[]>()
  const inOrder = [...attempts].sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
  for (const attempt of inOrder) cards.set(attempt.card, [...(cards.get(attempt.card) ?? []), attempt])
  return [...cards.values()].filter((history) => history.some(({ right }) => !right))
}

/** The day on which a drill comes back. One that was never missed doesn't. */
export function returnOf(attempts: readonly Attempt[], card: string): Day | undefined {
  return missedCards(attempts.filter((attempt) => attempt.card === card)).map(dueDay)[0]
}

/** The latest attempt at each drill that is due again, the longest due first. */
export function dueAttempts(attempts: readonly Attempt[], today: Day): Attempt[] {
  return missedCards(attempts)
    .map((history) => ({ latest: history[history.length - 1], due: dueDay(history) }))
    .filter(({ due }) => due <= today)
    .sort((a, b) => a.due.localeCompare(b.due))
    .map(({ latest }) => latest)
}
