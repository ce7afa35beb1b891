import * as v from 'valibot'
import { Games } from '../../bridge/calls/results'
import { accept, refuse, type Result } from '../../domain/result'
import type { ResultsRefusal } from '../../domain/other-results/refusal'
import { mismatchOf, type Figures } from '../../domain/other-results/totals'

/** The stored statistics are a few hundred characters, and all of a site's storage not much more. */
const LONGEST_TOTALS = 2 ** 20

const wins = v.optional(Games, 0)
const Stored = v.object({
  gamesPlayed: Games,
  gamesWon: v.optional(Games),
  currentStreak: Games,
  maxStreak: Games,
  guesses: v.object({ 1: wins, 2: wins, 3: wins, 4: wins, 5: wins, 6: wins, fail: v.optional(Games) }),
})

export function isTotals(text: string): boolean {
  return text.length < LONGEST_TOTALS && /"(gamesPlayed|gamesWon)\\?"\s*:/.test(text)
}

/** A browser's storage holds each value as JSON in a string. */
function storedIn(text: string): unknown {
  try {
    const json = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))
    const stored: unknown = json.stats ?? json.statistics ?? json
    return typeof stored === 'string' ? JSON.parse(stored) : stored
  } catch {
    return undefined
  }
}

/** The rate and the mean are stored rounded, so they aren't read. */
export function readTotals(text: string): Result<Figures, ResultsRefusal> {
  const { success, output, issues } = v.safeParse(Stored, storedIn(text), { abortEarly: true })
  if (!success) {
    const field = v.getDotPath(issues[0])
    return refuse(field ? { code: 'totalsField', field } : { code: 'totalsUnreadable' })
  }
  const { gamesPlayed: played, gamesWon: won, currentStreak, maxStreak } = output
  const { fail: lost, ...byGuesses } = output.guesses
  const figures = { played, wins: Object.values(byGuesses), currentStreak, maxStreak }
  const mismatch = mismatchOf(figures, { won, lost })
  return mismatch ? refuse({ code: 'totalsMismatch', ...mismatch }) : accept(figures)
}
