import { bestHiding } from '../../clues/dodge'
import { marksOf, type Clue } from '../../clues/marks'
import { fits } from '../../games'
import { accept, refuse } from '../../result'
import { LONGEST_LINE } from '../advice'
import type { Scored } from '../position/legality'
import { encodeWord, joined, sampleOf, tilesOf } from '../position/pool'
import { feedbackOfScore } from '../position/scores'
import {
  AnswerCache,
  massesOf,
  scoredOf,
  situationAfter,
  situationOf,
  type Situation,
} from '../position/situation'
import { EVEN_LUCK } from '../review/luck'
import { parWords } from '../review/par'
import { gradeByEstimate, marksFor } from '../review/verdict'
import { scoreTable } from '../search/score-table'
import type {
  CoachsLine,
  Judgement,
  Method,
  Position,
  ReviewedTurn,
  Setting,
  TopGuess,
  Worth,
} from '../types'

/* A secret that dodges leaves nothing to chance, so each guess has one outcome, and a win is a line. Its answers weigh alike. */

/** The clue that `guess` gets, and how many words it leaves. */
function dodged(situation: Situation, guess: Int32Array): Scored & { size: number } {
  const marksFor = (score: number): ReturnType<typeof marksOf> =>
    marksOf({ guess: '', feedback: feedbackOfScore(situation.pool.coding, score) })
  const groups = [...massesOf(situation, guess).entries()].filter(([, size]) => size > 0)
  return { guess, ...bestHiding(groups.map(([score, size]) => ({ score, size, marks: marksFor(score) }))) }
}

/** How many guesses are ranked, and against how many words. */
const RANKED = { guesses: 3000, candidates: 2500 }

/** The guesses that leave the fewest words first, and of those, the ones that might be the last. */
function tightestFirst({ pool, candidates, probes }: Situation): number[] {
  const secrets = sampleOf(candidates, RANKED.candidates)
  const guesses = joined(secrets, sampleOf(probes, RANKED.guesses))
  const [table, sizes] = [scoreTable(pool, secrets, guesses), new Int32Array(pool.coding.win + 1)]
  table.load([...secrets.keys()])
  const largest = guesses.map((_, column) => {
    let most = 0
    sizes.fill(0)
    for (let row = 0; row < secrets.length; row++)
      most = Math.max(most, ++sizes[table.cells[table.starts[row] + column]])
    return most
  })
  return [...guesses.keys()].sort((a, b) => largest[a] - largest[b]).map((column) => guesses[column])
}

/** How many of the tightest guesses are tried at each step, and at how many positions in all before only the first is. */
const WIDTHS = [24, 8, 3]
const MOST_POSITIONS = 250

/** The shortest win found that is shorter than `bound`, as ids. */
function winWithin(
  situation: Situation,
  bound: number,
  depth: number,
  effort: { positions: number },
): number[] | undefined {
  const { pool, candidates } = situation
  if (bound <= Math.min(2, candidates.length)) return undefined
  if (candidates.length === 1) return [candidates[0]]
  let best: number[] | undefined
  effort.positions++
  for (const id of tightestFirst(situation).slice(0, WIDTHS[depth] ?? 1)) {
    const rest = winWithin(
      situationAfter(situation, dodged(situation, tilesOf(pool, id))),
      (best?.length ?? bound) - 1,
      depth + 1,
      effort,
    )
    if (rest) best = [id, ...rest]
    if (best?.length === 2 || effort.positions > MOST_POSITIONS) break
  }
  return best
}

const wins = new AnswerCache<{ line: number[]; worth: Worth }>()

/** Every guess is tried for a win in two, so up to three is the least. Where no win is in reach, it gives the tightest guess. */
function shortestWin(situation: Situation): { line: number[]; worth: Worth } {
  return wins.get(situation, 'dodge', () => {
    const line = winWithin(situation, LONGEST_LINE, 0, { positions: 0 })
    const expected = line?.length ?? LONGEST_LINE
    return {
      line: line ?? tightestFirst(situation).slice(0, 1),
      worth: { expected, risk: 0, exact: expected <= 3 },
    }
  })
}

function worthOf(situation: Situation, guess: string): Worth {
  const { pool } = situation
  const [{ line, worth }, clue] = [shortestWin(situation), dodged(situation, encodeWord(pool, guess))]
  if (guess === pool.words[line[0]]) return worth
  if (clue.score === pool.coding.win) return { expected: 1, risk: 0, exact: true }
  const after = shortestWin(situationAfter(situation, clue)).worth
  return { ...after, expected: after.expected + 1 }
}

/** About the guesses that it takes from so many words. Whole guesses alone would make near misses into blunders. */
function smoothWorth(situation: Situation, guess: string): Worth {
  const { size, score } = dodged(situation, encodeWord(situation.pool, guess))
  const isIdle = size === situation.candidates.length
  const after =
    score === situation.pool.coding.win ? 0 : Math.min(2, size) + Math.log2(Math.max(1, size / 2)) / 4
  return { expected: 1 + after + Number(isIdle && size > 2) / 2, risk: 0, exact: false }
}

function judgementOn(position: Position, situation: Situation, guess: string): Judgement {
  const [{ line, worth: bests }, worth, { pool }] = [
    shortestWin(situation),
    worthOf(situation, guess),
    situation,
  ]
  const [best, extraGuesses] = [pool.words[line[0]], Math.max(0, worth.expected - bests.expected)]
  const figures = {
    guess,
    fits: fits(position.rules, guess, position.clues),
    best,
    ...worth,
    extraGuesses,
    bestRisk: 0,
    great: false,
  }
  const { verdict, skill, lead, better } = gradeByEstimate(guess, best, parWords(situation), (word) =>
    smoothWorth(situation, word),
  )
  if (extraGuesses === 0) return { ...figures, ...marksFor(0, 0), lead: Math.max(0, lead), lessons: [] }
  if (!better) return { ...figures, ...marksFor(Math.max(0, -lead), extraGuesses), lead, lessons: [] }
  const [left, playersLeft] = [better.guess, guess].map(
    (word) => dodged(situation, encodeWord(pool, word)).size,
  )
  // A player can't know the answers. Had this word been one, it would have left one fewer.
  if (figures.fits && playersLeft <= left + 1)
    return { ...figures, ...marksFor(0, extraGuesses), lead: 0, lessons: [] }
  const lesson =
    situation.candidates.length === 1
      ? ({ code: 'missedCertainWin', guess: best } as const)
      : ({ code: 'leftHiding', guess: better.guess, left, playersLeft } as const)
  return { ...figures, verdict, skill, lead, better: { ...better, extraGuesses: 0 }, lessons: [lesson] }
}

/** For clues that a list which has since changed can't give. */
function unjudged(guess: string): Judgement {
  const figures = { expected: 1, risk: 0, exact: false, extraGuesses: 0, bestRisk: 0, lead: 0, great: false }
  return { guess, fits: false, verdict: 'good', skill: null, best: null, ...figures, lessons: [] }
}

/** It hides among the answers alone, so no other word ever counts. */
function hidingIn({ pool: { secrets, advisable }, ...position }: Position): Situation {
  return situationOf({ ...position, pool: { secrets, advisable } })
}

function reviewTurn(setting: Setting, clues: readonly Clue[], index: number): ReviewedTurn {
  const [position, clue] = [{ ...setting, clues: clues.slice(0, index) }, clues[index]]
  const situation = hidingIn(position)
  const [before, scored] = [situation.candidates.length, scoredOf(situation.pool, clue)]
  return {
    ...(before > 0 ? judgementOn(position, situation, clue.guess) : unjudged(clue.guess)),
    ...{
      feedback: clue.feedback,
      won: scored.score === situation.pool.coding.win,
      luck: EVEN_LUCK,
      forced: true,
    },
    ...{
      before,
      after: situationAfter(situation, scored).candidates.length,
      rareBefore: false,
      rareAfter: false,
    },
  }
}

function coachsLine(position: Position): CoachsLine {
  let situation = hidingIn(position)
  if (situation.candidates.length === 0) return { clues: [], guesses: null }
  const [{ line, worth }, { pool }] = [shortestWin(situation), situation]
  const clues = line.map((id) => {
    const clue = dodged(situation, tilesOf(pool, id))
    situation = situationAfter(situation, clue)
    return { guess: pool.words[id], feedback: feedbackOfScore(pool.coding, clue.score) }
  })
  return { clues, guesses: worth.expected }
}

function topGuesses(position: Position, count = 5): TopGuess[] {
  const situation = hidingIn(position)
  if (situation.candidates.length === 0) return []
  const ids = [...new Set([shortestWin(situation).line[0], ...tightestFirst(situation)])].slice(
    0,
    situation.candidates.length > 1 ? count : 1,
  )
  const rows = ids
    .map((id) => situation.pool.words[id])
    .map((guess) => ({
      guess,
      fits: fits(position.rules, guess, position.clues),
      ...worthOf(situation, guess),
    }))
  return [rows[0], ...rows.slice(1).sort((a, b) => a.expected - b.expected)]
}

export const DODGING: Method = {
  ...{ reviewTurn, coachsLine, topGuesses },
  hint(position) {
    const situation = hidingIn(position)
    if (situation.candidates.length === 0) return refuse({ code: 'noSecretFits' })
    const { line, worth } = shortestWin(situation)
    return accept({
      remaining: situation.candidates.length,
      rare: false,
      guess: situation.pool.words[line[0]],
      ...worth,
    })
  },
}
