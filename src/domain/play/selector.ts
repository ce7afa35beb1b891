import { asOneSecret } from '../clues/boards'
import { dayNumber, type Day } from '../days'

/** Gives a uniform integer from 0 to `below` − 1. */
export type Chance = (below: number) => number

const DAY_ZERO: Day = '2021-06-19'

/** How many of the latest secrets practice avoids, at the most. */
export const RECENT_SECRETS = 100

export function dailySecret(dailies: readonly string[], day: Day): string {
  const index = (dayNumber(day) - dayNumber(DAY_ZERO)) % dailies.length
  return dailies[(index + dailies.length) % dailies.length]
}

/** Picks uniformly among the answers that aren't `recent` (newest first). At least half stay in the draw. */
export function practiceSecret(
  answers: readonly string[],
  recent: readonly string[],
  chance: Chance,
): string {
  const avoided = new Set(recent.slice(0, Math.floor(answers.length / 2)))
  const fresh = answers.filter((answer) => !avoided.has(answer))
  return fresh[chance(fresh.length)]
}

/** A different one for each board, or `undefined` if the answers are too few. */
export function practiceSecrets(
  answers: readonly string[],
  boards: number,
  recent: readonly string[],
  chance: Chance,
): string | undefined {
  const picked: string[] = []
  while (picked.length < Math.min(boards, answers.length))
    picked.push(
      practiceSecret(
        answers.filter((answer) => !picked.includes(answer)),
        recent,
        chance,
      ),
    )
  return picked.length === boards ? asOneSecret(picked) : undefined
}
