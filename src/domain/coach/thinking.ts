import type { GameName } from '../games'
import { guessesIn } from './cost'
import { Meter, WORK_A_MS } from './meter'
import { allowanceFor, type Pace } from './pace'
import type { Advice } from './reports'
import { Search, type Valued } from './search'
import { nameable, type Situation } from './situation'
import { sketchGuess, sketchMean } from './sketch'
import { fitsInTable, scoresInTable } from './tree'

/**
 * Each pass starts from what the narrower ones found, and the last is a proof. Baseball's floors prune
 * less, so its width costs more and grows in smaller steps.
 */
const WIDTHS: Record<GameName, number[]> = {
  baseball: [1, 3, 10, 30, 100, Infinity],
  word: [1, 10, 40, 200, Infinity],
}

/** A search this short is no slower than a sketch. */
const LEAST_MS = 5

/** Time to look at the whole table this often is ample for a word game's second pass. */
const PLENTY = 25

/** Runs ever wider passes, and gives the result of the last that finished. */
export function widen<Result extends Valued>(
  situation: Situation,
  pace: Pace,
  pass: (search: Search, width: number) => Result | undefined,
  widths = WIDTHS[situation.lexicon.coding.game],
): { search?: Search; result?: Result } {
  // Filling the table can't be interrupted, and a first pass looks at most of it.
  const affordable = Math.max(pace.effort.budgetMs, LEAST_MS) * WORK_A_MS
  if (!fitsInTable(situation) || scoresInTable(situation) > affordable) return {}
  const meter = new Meter(pace.effort)
  const search = new Search(situation, meter)
  let result: Result | undefined
  for (const width of widths) {
    const allowance = result ? allowanceFor(width, result.cost, situation, pace) : Infinity
    const next = allowance > 0 ? meter.attempt(() => pass(search, width), allowance) : undefined
    result = next ?? result
    if (!next || next.exact) break
  }
  return { search, result }
}

function adviceOf({ candidates }: Situation, guess: string, { cost, exact }: Valued): Advice {
  return { remaining: candidates.length, guess, expected: guessesIn(cost) / candidates.length, exact }
}

function sketched(situation: Situation, guess: string): Advice {
  const expected = sketchMean(situation, situation.lexicon.encode(guess))
  return { remaining: situation.candidates.length, guess, expected, exact: false }
}

function searchBest(situation: Situation, pace: Pace): Advice | undefined {
  const { lexicon, candidates } = situation
  if (candidates.length <= 2)
    return adviceOf(situation, lexicon.words[nameable(situation)[0]], {
      cost: 2 * candidates.length - 1,
      exact: true,
    })
  const choice = widen(situation, pace, (search, width) => search.best(width)).search?.bestSoFar()
  return choice && adviceOf(situation, lexicon.words[choice.guess], choice)
}

/** Spares the estimate of a figure that nobody will see. */
export function bestGuess(situation: Situation, pace: Pace): string {
  return searchBest(situation, pace)?.guess ?? situation.lexicon.words[sketchGuess(situation)]
}

export function bestAdvice(situation: Situation, pace: Pace): Advice {
  return searchBest(situation, pace) ?? sketched(situation, situation.lexicon.words[sketchGuess(situation)])
}

/** The narrowest pass only insures against running out of time, so with plenty it is left out. */
function widthsForTry(situation: Situation, { effort }: Pace): number[] {
  const { game } = situation.lexicon.coding
  const plenty = effort.budgetMs * WORK_A_MS > PLENTY * scoresInTable(situation)
  return WIDTHS[game].slice(game === 'word' && plenty ? 1 : 0)
}

export function adviceOn(situation: Situation, guess: string, pace: Pace): Advice {
  const tiles = situation.lexicon.encode(guess)
  const { result } = widen(
    situation,
    pace,
    (search, width) => search.valueOf(tiles, width),
    widthsForTry(situation, pace),
  )
  return result ? adviceOf(situation, guess, result) : sketched(situation, guess)
}
