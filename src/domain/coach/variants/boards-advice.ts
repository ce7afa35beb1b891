import { boardsOf, isSolvedBoard, secretsIn } from '../../clues/boards'
import { keyOf } from '../../clues/spelling'
import { clueFor, fits, limitOf, variantOf } from '../../games'
import { accept, refuse, type Result } from '../../result'
import { bestPlan, coachsLine as lineOnOne, hint as hintOnOne, LONGEST_LINE } from '../advice'
import { wordsOf } from '../position/candidates'
import {
  AnswerCache,
  isRare,
  remainingIn,
  situationOf,
  vettedIn,
  type Situation,
} from '../position/situation'
import { topGuesses as topOnOne } from '../review/top-guesses'
import { riskCost } from '../review/verdict'
import type { Advice, CoachsLine, NoSecret, Position, TopGuess, Worth } from '../types'
import { promisingOn, worthOnBoards } from './boards-estimate'

/** Each board as a game of its own, or `null` once it is solved. */
export function boardPositions({ rules, pool, clues }: Position): (Position | null)[] {
  const { boards, plain } = variantOf(rules)
  if (boards === 1) return [{ rules, pool, clues }]
  return boardsOf(clues, boards).map((own) =>
    isSolvedBoard(own) ? null : { rules: plain, pool, clues: own },
  )
}

export const openIn = (position: Position): Position[] =>
  boardPositions(position).filter((board) => board !== null)
export const turnsIn = ({ rules, clues }: Position): number => (limitOf(rules) ?? Infinity) - clues.length
export const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0)

/** The last board that is open, with the turns that the whole game has left. It is searched as any one board is. */
export function lastBoardOf(position: Position): Position | undefined {
  const open = openIn(position)
  return open.length === 1 ? { ...open[0], rules: position.rules } : undefined
}

/** Past the limit a lost game is played on, with nothing more to lose. */
export function worthIn(position: Position, boards: Situation[], guess: string): Worth {
  return worthOnBoards(boards, turnsIn(position) < boards.length ? Infinity : turnsIn(position), guess)
}

const rankings = new AnswerCache<TopGuess[]>()

/** The best first. At the start all boards are alike, and one board's opening leads. */
export function ranked(position: Position): TopGuess[] {
  const open = openIn(position)
  const boards = open.map(situationOf)
  if (boards.length === 0) return []
  return rankings.get(boards[0], JSON.stringify([position.rules, position.clues]), () => {
    const valued = (guess: string): TopGuess => {
      const couldWin = open.some(({ rules, clues }) => fits(rules, guess, clues))
      return { guess, fits: couldWin, ...worthIn(position, boards, guess) }
    }
    const opening = position.clues.length === 0 && bestPlan(boards[0], open[0]).guess
    if (opening) return [valued(opening)]
    const costOf = ({ expected, risk }: Worth): number => expected + riskCost(risk, 0)
    // A board's only word must be played at some time, and the sooner it is, the more is known for the other guesses.
    const sure = boards.flatMap((board) =>
      board.candidates.length === 1 ? wordsOf(board, vettedIn(board)) : [],
    )
    const waits = ({ guess }: TopGuess): number => Number(!sure.includes(guess))
    return promisingOn(boards)
      .map(valued)
      .sort((a, b) => waits(a) - waits(b) || costOf(a) - costOf(b))
  })
}

/** A game that can no longer be won is lost, whatever is played. */
function withDoom<Figures extends Worth>(position: Position, worth: Figures): Figures {
  return turnsIn(position) < openIn(position).length ? { ...worth, risk: 1 } : worth
}

export function hint(position: Position): Result<Advice, NoSecret> {
  const last = lastBoardOf(position)
  if (last) return hintOnOne(last)
  const [boards, [best]] = [openIn(position).map(situationOf), ranked(position)]
  const [remaining, rare] = [sumOf(boards.map(remainingIn)), boards.every(isRare)]
  if (remaining === 0) return refuse({ code: 'noSecretFits' })
  const { guess, expected, risk, exact } = best ?? {
    guess: null,
    expected: boards.length,
    risk: 0,
    exact: false,
  }
  return accept(withDoom(position, { remaining, rare, guess, expected, risk, exact }))
}

/** The hint, unless only rare words are left to play: one that is certain, or else any. */
function ownGuess(position: Position): { guess: string; isVetted: boolean } | undefined {
  const boards = openIn(position).map(situationOf)
  if (boards.some(({ candidates }) => candidates.length === 0)) return undefined
  const [best] = ranked(position)
  const rare = boards.find((board) => isRare(board) && (board.candidates.length === 1 || !best))
  return rare
    ? { guess: rare.pool.words[rare.candidates[0]], isVetted: false }
    : { guess: best.guess, isVetted: true }
}

export function coachsLine(position: Position, secret: string, most = LONGEST_LINE): CoachsLine {
  if (most === 0 || openIn(position).length === 0) return { clues: [], guesses: 0 }
  const last = lastBoardOf(position)
  if (last) {
    const line = lineOnOne(last, secretsIn(secret)[boardPositions(position).findIndex(Boolean)], most)
    return { ...line, clues: line.clues.map(({ guess }) => clueFor(position.rules, secret, guess)) }
  }
  const own = ownGuess(position)
  if (!own) return { clues: [], guesses: null }
  const clue = clueFor(position.rules, secret, own.guess)
  const rest = coachsLine({ ...position, clues: [...position.clues, clue] }, secret, most - 1)
  const isNamed = own.isVetted || secretsIn(secret).map(keyOf).includes(keyOf(own.guess))
  return {
    clues: isNamed ? [clue, ...rest.clues] : [],
    guesses: rest.guesses === null ? null : rest.guesses + 1,
  }
}

export function topGuesses(position: Position, count = 5): TopGuess[] {
  const last = lastBoardOf(position)
  return last
    ? topOnOne(last, count)
    : ranked(position)
        .slice(0, count)
        .map((row) => withDoom(position, row))
}
