import fc from 'fast-check'
import { expect, test } from 'vitest'
import { headToHead, raceOf, standingsOf } from './standings'

const dayAt = (index: number) => `2026-06-${String(index + 1).padStart(2, '0')}`
/** `undefined` is a missed day, and null a loss. */
const scoresOf = (days) =>
  Object.fromEntries(days.flatMap((score, index) => (score === undefined ? [] : [[dayAt(index), score]])))
const tableOf = (people, limit) =>
  standingsOf(
    Object.entries(people).map(([name, days]) => ({ name, scores: scoresOf(days) })),
    limit,
  ).map(({ name, played, average, daysWon, rank }) => [name, played, average, daysWon, rank])

test('the keen are ranked by average, and the others listed after them', () => {
  expect(tableOf({ Ada: [3, 4, null, 4], Bo: [4, 4], Cy: [2], Di: [] }, 6)).toEqual([
    ['Bo', 2, 4, 1, 1],
    ['Ada', 4, 4.5, 1, 2],
    ['Cy', 1, 2, 1, null],
  ])
  expect(headToHead(scoresOf([3, 4, null, 4]), scoresOf([4, 4]))).toEqual({ won: 1, drawn: 1, lost: 0 })
})

test('equal averages share a rank', () => {
  expect(tableOf({ Ada: [3, 4], Bo: [4, 3], Cy: [5, 5] }, 6).map((line) => line[4])).toEqual([1, 1, 3])
})

test('with no limit a loss counts as 13 and a win as at most 12, though the fewer guesses still win the day', () => {
  expect(tableOf({ Ada: [14, null], Bo: [20, null] }, null)).toEqual([
    ['Ada', 2, 12.5, 1, 1],
    ['Bo', 2, 12.5, 0, 1],
  ])
})

test('the race is the average so far', () => {
  expect(raceOf(scoresOf([3, undefined, null]), 6)).toEqual({ '2026-06-01': 3, '2026-06-03': 5 })
})

const DAYS = 6

/** Written again from the definitions, in whole numbers. */
function plainly(people, limit) {
  const cost = (score) => (limit ? (score ?? limit + 1) : score === null ? 13 : Math.min(score, 12))
  const played = (days) => days.filter((score) => score !== undefined).length
  const total = (days) => days.reduce((sum, score) => sum + (score === undefined ? 0 : cost(score)), 0)
  const isKeen = (days) => played(days) > 0 && people.every((other) => played(days) >= played(other) / 2)
  const beats = (one, other) => typeof one === 'number' && (other === null || one < other)
  return people.map((days) => ({
    played: played(days),
    average: total(days) / played(days),
    daysWon: days.filter(
      (score, day) =>
        typeof score === 'number' &&
        people.filter((other) => other[day] !== undefined).length >= 2 &&
        !people.some((other) => beats(other[day], score)),
    ).length,
    rank: isKeen(days)
      ? 1 +
        people.filter((other) => isKeen(other) && total(other) * played(days) < total(days) * played(other))
          .length
      : null,
    against: {
      won: days.filter((score, day) => beats(people[0][day], score)).length,
      drawn: days.filter((score, day) => score !== undefined && score === people[0][day]).length,
      lost: days.filter((score, day) => beats(score, people[0][day])).length,
    },
  }))
}

test.each([6, null])('with a limit of %s, every figure is what a plain recomputation gives', (limit) => {
  const score = fc.oneof(fc.constantFrom(undefined, null, 3, 4), fc.integer({ min: 1, max: limit ?? 16 }))
  const person = fc.array(score, { minLength: DAYS, maxLength: DAYS })
  fc.assert(
    fc.property(fc.array(person, { minLength: 1, maxLength: 7 }), (people) => {
      const entrants = people.map((days, seat) => ({ seat, scores: scoresOf(days) }))
      const [lines, expected] = [standingsOf(entrants, limit), plainly(people, limit)]
      expect(lines).toHaveLength(expected.filter(({ played }) => played > 0).length)
      for (const { seat, scores, ...figures } of lines)
        expect({ ...figures, against: headToHead(entrants[0].scores, scores) }).toEqual(expected[seat])
      const ranks = lines.map(({ rank }) => rank ?? Infinity)
      expect(ranks).toEqual(ranks.toSorted((one, other) => (one === other ? 0 : one - other)))
    }),
  )
})
