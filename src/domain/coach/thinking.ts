import type { GameName } from '../rules'
import { guessesIn, lossesIn } from './cost'
import { Meter, WORK_A_MS } from './meter'
import type { Advice, Effort } from './reports'
import { Search, type Valued } from './search'
import { nameable, type Situation } from './situation'
import { sketchGuess, sketchMean } from './sketch'
import { fitsInTable } from './tree'

/** An effort, and the share of it that polishing a sound answer is worth, in milliseconds of work. */
export interface Pace extends Effort {
  polishMs: number
}

/**
 * Each pass starts from what the narrower ones found, and the last is a proof. Baseball's floors prune
 * less, so its width costs more and grows in smaller steps.
 */
const WIDTHS: Record<GameName, number[]> = {
  baseball: [1, 3, 10, 30, 100, Infinity],
  word: [1, 10, 40, 200, Infinity],
}

/** With more candidates than this a proof is out of reach, and wide passes gain next to nothing. */
const MANY = { candidates: 400, widest: 10 }

/** Games this small are always searched to the end. */
const SMALL_GAME = 720

/** A strategy that can lose is worth this many times the polish. */
const RESCUE = 4

function allowanceFor(width: number, last: Valued, { lexicon, candidates }: Situation, pace: Pace): number {
  if (lexicon.words.length <= SMALL_GAME) return Infinity
  if (lossesIn(last.cost) > 0) return pace.polishMs * WORK_A_MS * RESCUE
  return candidates.length > MANY.candidates && width > MANY.widest ? 0 : pace.polishMs * WORK_A_MS
}

/** Runs ever wider passes, and gives the result of the last that finished. */
export function widen<Result extends Valued>(
  situation: Situation,
  pace: Pace,
  pass: (search: Search, width: number) => Result | undefined,
): { search?: Search; result?: Result } {
  if (!fitsInTable(situation)) return {}
  const meter = new Meter(pace)
  const search = new Search(situation, meter)
  let result: Result | undefined
  for (const width of WIDTHS[situation.lexicon.coding.game]) {
    const allowance = result ? allowanceFor(width, result, situation, pace) : Infinity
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

export function adviceOn(situation: Situation, guess: string, pace: Pace): Advice {
  const tiles = situation.lexicon.encode(guess)
  const { result } = widen(situation, pace, (search, width) => search.valueOf(tiles, width))
  return result ? adviceOf(situation, guess, result) : sketched(situation, guess)
}

/** Games up to the size of the bundled lists answer at once. Larger ones are polished for longer. */
const QUICK_GAME = 2500
const LARGE_GAMES_POLISH = 15

export function paceOf({ lexicon }: Situation, effort: Effort, quickMs = Infinity): Pace {
  const polishMs = lexicon.words.length <= QUICK_GAME ? quickMs : quickMs * LARGE_GAMES_POLISH
  return {
    now: () => effort.now(),
    budgetMs: effort.budgetMs,
    onProgress: (done) => effort.onProgress?.(done),
    polishMs,
  }
}
