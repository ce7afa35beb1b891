import { massOf } from '../position/pool'
import { heaviestIn, remainingIn } from '../position/situation'
import { isSlip, VERDICTS, type Better, type Judgement, type Verdict, type Worth } from '../types'
import { beside, CLEAR, type Comparison, type Difference, type Turn } from './comparison'
import { isFindableWord, isNatural, parWords, safestEveryday } from './par'

export type Grade = Pick<Judgement, 'verdict' | 'great' | 'lead' | 'better'> & { skill: number }

/** Giving up a third of one's chance of winning is as bad as wasting a guess. */
const RISK_WEIGHT = 3

/** The most that a guess may cost, in guesses: beside the coach's to be best, and beside par for the others. */
const MOST_COST: Record<Verdict, number> = {
  best: 0.02,
  good: 0.1,
  inaccuracy: 0.25,
  mistake: 0.6,
  blunder: Infinity,
}

/** A great guess is so far ahead of par, no further behind the coach's, and has so many candidates to deal with. */
const GREAT = { lead: 0.14, behind: 0.1, candidates: 4 }

/** What a guess gives up beside the coach's counts this much in its skill, down to par. */
const ABOVE_PAR = { share: 0.25, most: 0.4 }

/** Figures this close are equal, but for rounding. */
export const ROUNDING = 1e-9

/** What it costs, in guesses, to lose with the chance `risk` where `least` could be had. */
export function riskCost(risk: number, least: number): number {
  return risk > least + ROUNDING ? (RISK_WEIGHT * (risk - least)) / (1 - least) : 0
}

/** The chance of winning at once that a less likely word gives up. It can keep a guess from being best, but is no slip. */
export function unlikelinessOf({ fits, hinted, weight }: Turn): number {
  if (!fits || !hinted.pool.isWeighed) return 0
  return (heaviestIn(hinted) - weight) / massOf(hinted.pool, hinted.candidates)
}

/** Losing least often comes first, so a safer guess is as good even if it is slower. */
export function extraGuessesIn({ players, others }: Comparison): number {
  return players.risk < others.risk ? 0 : Math.max(0, players.expected - others.expected)
}

export function beatsCoach({ players, others }: Comparison): boolean {
  const margin = players.exact && others.exact ? ROUNDING : CLEAR.guesses
  return (
    players.risk < others.risk ||
    (players.risk === others.risk && players.expected < others.expected - margin)
  )
}

/** `shortfall` is beside par, and `cost` beside the coach's guess. */
export function marksFor(shortfall: number, cost: number): Pick<Grade, 'verdict' | 'skill'> {
  const isBest = cost <= MOST_COST.best + ROUNDING
  const verdict = VERDICTS.slice(1).find((name) => shortfall <= MOST_COST[name] + ROUNDING) ?? 'blunder'
  const lost = shortfall + ABOVE_PAR.share * Math.min(ABOVE_PAR.most, Math.max(0, cost - shortfall))
  return { verdict: isBest ? 'best' : verdict, skill: isBest ? 100 : Math.round(100 * Math.max(0, 1 - lost)) }
}

/** Another word, and what the player's guess adds beside it. */
type Rival = Difference & { guess: string }

function rivalsIn(turn: Turn, words: string[]): Rival[] {
  return words.map((guess) => ({ guess, ...beside(turn, guess) }))
}

/** Where the rival is the riskier, that is set against its speed. */
function leadOver({ guesses, risk }: Difference, playersRisk: number): number {
  return riskCost(playersRisk - risk, playersRisk) - guesses
}

/** What playing the rival would have gained, in speed and in safety. */
function gainOf(rival: Difference, playersRisk: number): number {
  return riskCost(playersRisk, playersRisk - rival.risk) - leadOver(rival, playersRisk)
}

function betterOf(rivals: Rival[], risk: number): Better {
  const best = rivals.reduce((best, rival) =>
    gainOf(rival, risk) > gainOf(best, risk) + ROUNDING ? rival : best,
  )
  const [extraGuesses, bettersRisk] = [Math.max(0, best.guesses), Math.max(0, risk - best.risk)]
  const isSafer = best.risk >= CLEAR.risk && riskCost(risk, bettersRisk) >= extraGuesses / 2
  return { guess: best.guess, extraGuesses, risk: bettersRisk, isSafer }
}

/** Beside par's words, what a slip may be held against: the safest everyday word, or for an opening, the coach's. */
function furtherRivals(turn: Turn, best: string, { players, others }: Comparison): Rival[] {
  const coachs = {
    guess: best,
    guesses: players.expected - others.expected,
    risk: players.risk - others.risk,
  }
  if (turn.position.clues.length === 0) return isFindableWord(turn.hinted, best) ? [coachs] : []
  return coachs.risk >= CLEAR.risk ? rivalsIn(turn, safestEveryday(turn.hinted)) : []
}

/** Speed is held against par, and the chance of losing against the safest everyday word. */
export function gradeOf(turn: Turn, best: string, comparison: Comparison): Grade {
  const [{ risk }, { risk: bestRisk }] = [comparison.players, comparison.others]
  const [par, isOpening] = [rivalsIn(turn, parWords(turn.hinted)), turn.position.clues.length === 0]
  const rivals = [...par, ...furtherRivals(turn, best, comparison)]
  // What an opening risks lies far ahead, and no player can foresee it.
  const added = Math.max(...(isOpening ? par : rivals).map((rival) => rival.risk))
  const pace = par.reduce((sum, rival) => sum + leadOver(rival, risk), 0) / par.length
  const cost = extraGuessesIn(comparison) + unlikelinessOf(turn) + riskCost(risk, bestRisk)
  const slowness = pace < 0 && !isNatural(turn) ? -pace : 0
  const shortfall = Math.min(cost, slowness + riskCost(risk, Math.max(bestRisk, risk - added)))
  const [marks, lead] = [marksFor(shortfall, cost), shortfall > 0 ? -shortfall : Math.max(0, pace)]
  if (isSlip(marks.verdict)) return { ...marks, lead, great: false, better: betterOf(rivals, risk) }
  // Trust in a light word makes the other words look worse than they are.
  const isTest = !isOpening && turn.judged === turn.hinted && remainingIn(turn.hinted) >= GREAT.candidates
  return { ...marks, lead, great: isTest && cost <= GREAT.behind && lead >= GREAT.lead }
}

/** The same verdicts, where a guess is valued by an estimate and not by a search. The risk too is then held against par's words. */
export function gradeByEstimate(
  guess: string,
  best: string,
  par: string[],
  worthOf: (guess: string) => Worth,
): Grade & Pick<Judgement, 'extraGuesses' | 'bestRisk'> {
  const [{ expected, risk }, bests] = [worthOf(guess), worthOf(best)]
  const rivals = par.map((word): Rival => {
    const worth = worthOf(word)
    return { guess: word, guesses: expected - worth.expected, risk: risk - worth.risk }
  })
  const behind = (rival: Difference): number => gainOf(rival, risk)
  const cost = Math.max(0, behind({ guesses: expected - bests.expected, risk: risk - bests.risk }))
  const lead = -rivals.reduce((sum, rival) => sum + behind(rival), 0) / rivals.length
  const marks = marksFor(Math.min(cost, Math.max(0, -lead)), cost)
  const figures = {
    ...marks,
    lead,
    extraGuesses: Math.max(0, expected - bests.expected),
    bestRisk: bests.risk,
  }
  if (isSlip(marks.verdict)) return { ...figures, great: false, better: betterOf(rivals, risk) }
  return { ...figures, great: cost <= GREAT.behind && lead >= GREAT.lead }
}
