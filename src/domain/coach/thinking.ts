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

/** Each pass starts from what the narrower ones found. The last is a proof. */
const WIDTHS = [1, 4, 12, 40, 150, Infinity]
const SOUND_WIDTH = 4
const WIDEST_FOR_MANY = 12
const MANY_CANDIDATES = 400

/** Games this small are always searched to the end. */
const SMALL_GAME = 720

function allowanceFor(width: number, last: Valued, { lexicon, candidates }: Situation, pace: Pace): number {
  if (width <= SOUND_WIDTH || lexicon.words.length <= SMALL_GAME) return Infinity
  if (lossesIn(last.cost) > 0) return pace.polishMs * WORK_A_MS * 4
  return width > WIDEST_FOR_MANY && candidates.length > MANY_CANDIDATES ? 0 : pace.polishMs * WORK_A_MS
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
  for (const width of WIDTHS) {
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

/** The bundled lists answer at once. Larger games may use all their time. */
const QUICK_GAME = 2500

export function paceOf({ lexicon }: Situation, effort: Effort, quickMs = Infinity): Pace {
  const polishMs = lexicon.words.length <= QUICK_GAME ? quickMs : Infinity
  return {
    now: () => effort.now(),
    budgetMs: effort.budgetMs,
    onProgress: (done) => effort.onProgress?.(done),
    polishMs,
  }
}
