import * as v from 'valibot'
import type { Clue } from '../../domain/clues/marks'
import type { KeptGame } from '../../domain/coach/kept-game'
import { HIGHEST_NUMBER } from '../../domain/other-results/sources'
import { GRIDS_PAGE_SIZE, LONGEST } from '../limits'
import * as is from '../schemas'
import { gives, nothing } from './call'
import { SourceSchema } from './other-results'

export type KeptProblem = { code: 'dayToCome' | 'answerDoesNotFit' }

const CHANGE = { writes: true, tells: 'others' } as const

export const KEPT_CALLS = {
  /** Gives its id. The secret must give the clues, which may have been entered by hand. */
  keepGame: gives<string>()(
    { rules: is.Rules, clues: is.Clues, secret: is.text(LONGEST.typed), day: is.Day },
    CHANGE,
  ),
  keptGame: gives<(KeptGame & { clues: Clue[] }) | null>()({ id: is.Id }),
  removeKeptGame: nothing({ id: is.Id }, CHANGE),
  /** The kept games that imported results have joined, by the results' numbers. */
  keptResults: gives<Partial<Record<number, { id: string; guesses: string[] }>>>()({
    source: SourceSchema,
    numbers: v.pipe(v.array(is.integer(0, HIGHEST_NUMBER)), v.maxLength(GRIDS_PAGE_SIZE)),
  }),
}
