import * as v from 'valibot'
import { Games } from '../../bridge/calls/other-results'
import type { Day } from '../../domain/days'
import { parseJson } from '../../domain/json'
import { coverageAfter, mismatchOf, type StoredTotals } from '../../domain/other-results/totals'
import { ProblemError } from '../problem-error'

type Fields = Record<string, unknown>

/** In characters. The statistics have a few hundred, and a browser lets a site store five million. */
const LONGEST_STORAGE = 20_000_000
const NEEDED = ['gamesPlayed', 'currentStreak', 'maxStreak', 'guesses']

/** A tool that copies the storage may write every value as text. */
const Digits = v.pipe(v.string(), v.digits(), v.transform(Number))
const Count = v.pipe(v.union([v.number(), Digits]), Games)

const wins = v.optional(Count, 0)
const Stored = v.object({
  gamesPlayed: Count,
  gamesWon: v.optional(Count),
  currentStreak: Count,
  maxStreak: Count,
  guesses: v.pipe(
    v.custom((guesses) => !Array.isArray(guesses)),
    v.object({ 1: wins, 2: wins, 3: wins, 4: wins, 5: wins, 6: wins, fail: v.optional(Count) }),
  ),
  lastWonDayOffset: v.fallback(Count, 0),
})

export function mentionsTotals(text: string): boolean {
  return text.length < LONGEST_STORAGE && /"(gamesPlayed|gamesWon)\\*"\s*:/.test(text)
}

function parsed(text: string): unknown {
  const json = parseJson(text)
  if (json.ok) return json.value
  if (json.refusal.code === 'jsonTooDeep') throw new ProblemError(json.refusal)
}

/** Copied JSON may have a key, quotes or a code fence around it. */
function jsonIn(text: string): unknown {
  return parsed(text.trim()) ?? parsed(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))
}

/** A browser's storage holds each value as JSON in a string, and is copied as a line for each. */
function* statisticsInText(text: string): Generator<Fields> {
  if (!/gamesPlayed|gamesWon/.test(text)) return
  const whole = jsonIn(text)
  yield* statisticsIn(
    whole ??
      text
        .split(/[\r\n]+/)
        .filter(mentionsTotals)
        .map(jsonIn),
  )
}

function* statisticsIn(value: unknown): Generator<Fields> {
  if (typeof value === 'string') return yield* statisticsInText(value)
  if (typeof value !== 'object' || value === null) return
  if ('gamesPlayed' in value || 'gamesWon' in value) yield value as Fields
  for (const inner of Object.values(value)) yield* statisticsIn(inner)
}

/** An account also holds a count with the archive's games, which has no streaks. */
function fullestOf(found: Fields[]): Fields | undefined {
  const complete = found.filter((fields) => NEEDED.every((name) => name in fields))
  const lead = (one: Fields, other: Fields, name: string): number =>
    (Number(one[name]) || 0) - (Number(other[name]) || 0)
  return (complete.length > 0 ? complete : found).sort(
    (one, other) => lead(other, one, 'gamesPlayed') || lead(other, one, 'lastWonDayOffset'),
  )[0]
}

/** Finds Wordle's statistics wherever they lie. Their rate and mean are stored rounded, so they aren't read. */
export function readTotals(text: string, today: Day): StoredTotals {
  const fields = fullestOf([...statisticsInText(text)])
  if (!fields) throw new ProblemError({ code: 'totalsUnreadable' })
  const { success, output, issues } = v.safeParse(Stored, fields, { abortEarly: true })
  if (!success) throw new ProblemError({ code: 'totalsField', field: v.getDotPath(issues[0]) ?? NEEDED[0] })
  const { gamesPlayed: played, gamesWon: won, currentStreak, maxStreak, lastWonDayOffset } = output
  const { fail: lost, ...byGuesses } = output.guesses
  const figures = { played, wins: Object.values(byGuesses), currentStreak, maxStreak }
  const mismatch = mismatchOf(figures, { won, lost })
  if (mismatch) throw new ProblemError({ code: 'totalsMismatch', ...mismatch })
  return { figures, coverage: coverageAfter(lastWonDayOffset, figures, today) }
}
