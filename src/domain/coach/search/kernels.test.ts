import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { settingOf, wordRules } from '../../../testing/coach'
import { CLASSIC } from '../../games/baseball/rules'
import { range } from '../position/pool'
import { ScoreTable, scoreTable } from './score-table'
import { situationOf } from '../position/situation'
import { Ranker } from './ranking'
import { GuessFilter } from './kernels'

test.each([wordRules('en'), { ...CLASSIC, digits: 4 as const }])(
  'changes nothing in a ranking of %j',
  (rules) => {
    const { pool, settings } = situationOf({ ...settingOf(rules), clues: [] })
    const columns = range(0, pool.words.length)
    const table = scoreTable(pool, range(0, 300), columns)
    const plain = new ScoreTable(pool, range(0, 300), columns, { buffer: new ArrayBuffer(2 ** 22) })
    const skips = vi.spyOn(GuessFilter.prototype, 'rowsRead')
    const rankings = fc.record({
      candidates: fc.uniqueArray(fc.nat(299), { minLength: 2, maxLength: 130, size: 'max' }),
      isWeighted: fc.boolean(),
      turns: fc.constantFrom(1, 2, 3, 5, Infinity),
      width: fc.constantFrom(1, 3, 10, 40, Infinity),
      slack: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(Infinity)),
    })
    const property = fc.property(rankings, ({ candidates, isWeighted, turns, width, slack }) => {
      const weights = range(0, 300).map((row) => (isWeighted && row >= 200 ? 1 : 4))
      candidates.sort((a, b) => weights[b] - weights[a])
      const mass = candidates.reduce((sum, row) => sum + weights[row], 0)
      const rankingBy = (table: ScoreTable) => {
        const ranker = new Ranker(table, weights, pool.coding, settings.crowding)
        ranker.begin(candidates, turns, width, 2 * mass + 4 * slack)
        ranker.scanCandidates(new Int32Array(candidates))
        ranker.scan(columns, 0)
        const { sure, bound, dropped, work } = ranker
        // The kernel reads only the heaviest rows, so with weights it counts its work otherwise.
        return JSON.stringify({
          options: ranker.sorted(),
          sure,
          bound,
          ...(!isWeighted && { dropped, work }),
        })
      }
      expect(rankingBy(table)).toBe(rankingBy(plain))
    })
    fc.assert(property, { numRuns: 300 })
    expect(skips).toHaveBeenCalled()
    skips.mockRestore()
  },
)
