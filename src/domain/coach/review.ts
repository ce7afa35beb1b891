import { clueFor } from '../games'
import type { Clue } from '../clues/marks'
import { keyOf } from '../clues/spelling'
import { coachsGuess } from './advice'
import { judge, type Judgement } from './judging'
import { lessonOf, type Outlook } from './lessons'
import { portionsOf } from './meter'
import type { Effort, Position, Review, ReviewedGuess } from './reports'
import { scoredOf, situationAfter, situationOf, splitOf, type Situation } from './situation'

/** One moment of a play, in words and in numbers. */
interface Step {
  position: Position
  situation: Situation
}

/** The first turns have the most candidates, so each takes this much of the time that is left. */
const TURNS_SHARE = 0.4

/** An estimate must be better by this many guesses to count as beating the coach. */
const CLEAR_MARGIN = 0.02

/** Only a list whose words share next to no letters can keep the coach guessing this long. */
const LONGEST_PLAY = 12

function stepAfter({ position, situation }: Step, clue: Clue): Step {
  return {
    position: { ...position, clues: [...position.clues, clue] },
    situation: situationAfter(situation, scoredOf(situation.lexicon, clue)),
  }
}

/** A play outlives its list, so its secret may have to be added, or be all that there is. */
function firstStep(game: Omit<Position, 'clues'>, secret: string): Step {
  const position = { ...game, clues: [] }
  const situation = situationOf(position)
  const tiles = situation.lexicon.encode(secret)
  const sameLength = tiles.length === situation.lexicon.length
  if (sameLength && splitOf(situation, tiles)[situation.lexicon.coding.win] > 0)
    return { position, situation }
  const pool = { secrets: [secret, ...(game.pool?.secrets ?? [])], advisable: game.pool?.advisable ?? [] }
  return { position: { ...position, pool }, situation: situationOf({ ...position, pool }) }
}

function outlookOf(guess: string, sizes: Int32Array): Outlook {
  const parts = sizes.filter((size) => size > 0)
  return { guess, couldWin: sizes[sizes.length - 1] > 0, parts: parts.length, worstCase: Math.max(...parts) }
}

/** The share of the candidates that would have left more to do, with ties counting half. */
function luckOf(sizes: Int32Array, score: number, before: number): number {
  const left = (other: number): number => (other === sizes.length - 1 ? 0 : sizes[other])
  const worse = sizes.reduce(
    (sum, size, other) => sum + (size * (Math.sign(left(other) - left(score)) + 1)) / 2,
    0,
  )
  return Math.round((100 * worse) / before)
}

/** A wasted guess scores 0, and so does one that turns a sure win into a sure loss. */
function marksOf({ extraGuesses, extraRisk }: Judgement): Pick<ReviewedGuess, 'cost' | 'skill'> {
  if (extraRisk < 0) return { cost: 0, skill: 100 }
  const cost = Math.max(0, extraGuesses)
  return { cost, skill: Math.round(100 * Math.max(0, 1 - cost - extraRisk)) }
}

function beatsCoach({ extraGuesses, extraRisk, exact }: Judgement): boolean {
  return extraRisk < 0 || (extraRisk === 0 && extraGuesses < (exact ? 0 : -CLEAR_MARGIN))
}

function reviewGuess({ position, situation }: Step, clue: Clue, effort: Effort): ReviewedGuess {
  const { lexicon, candidates } = situation
  const judgement = judge(position, situation, clue.guess, effort)
  const { best, exact } = judgement
  const { guess, score } = scoredOf(lexicon, clue)
  const [before, sizes, marks] = [candidates.length, splitOf(situation, guess), marksOf(judgement)]
  const [players, coachs] = [
    outlookOf(clue.guess, sizes),
    outlookOf(best, splitOf(situation, lexicon.encode(best))),
  ]
  const [won, beatCoach] = [score === lexicon.coding.win, beatsCoach(judgement)]
  const lesson = lessonOf({ position, before, players, coachs, won, skill: marks.skill, beatCoach })
  const luck = luckOf(sizes, score, before)
  return {
    guess: clue.guess,
    before,
    after: sizes[score],
    best,
    ...marks,
    luck,
    exact,
    ...(lesson && { lesson }),
  }
}

/** While the player kept to the coach's line, the coach's guesses are those in the review. */
function coachsPlayOf(
  first: Step,
  secret: string,
  reviewed: ReviewedGuess[],
  portion: (share: number) => Effort,
): Clue[] {
  let step = first
  for (let turn = 0; turn < LONGEST_PLAY; turn++) {
    const { position, situation } = step
    const together = position.clues.every(({ guess }, earlier) => guess === reviewed[earlier]?.guess)
    const guess = (together && reviewed[turn]?.best) || coachsGuess(position, situation, portion(TURNS_SHARE))
    step = stepAfter(step, clueFor(position.rules, secret, guess))
    if (keyOf(guess) === keyOf(secret)) break
  }
  return [...step.position.clues]
}

function meanOf(values: number[]): number {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : 0
}

export function review(
  game: Omit<Position, 'clues'>,
  secret: string,
  guesses: readonly string[],
  effort: Effort,
): Review {
  const portion = portionsOf(effort)
  const first = firstStep(game, secret)
  let step = first
  const reviewed = guesses.map((guess) => {
    const [clue, before] = [clueFor(game.rules, secret, guess), step]
    step = stepAfter(step, clue)
    return reviewGuess(before, clue, portion(TURNS_SHARE))
  })
  return {
    guesses: reviewed,
    skill: meanOf(reviewed.map(({ skill }) => skill)),
    luck: meanOf(reviewed.map(({ luck }) => luck)),
    coachsPlay: coachsPlayOf(first, secret, reviewed, portion),
    exact: reviewed.every(({ exact }) => exact),
  }
}
