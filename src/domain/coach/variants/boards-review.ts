import { boardsOf, isSolvedBoard } from '../../clues/boards'
import type { Clue } from '../../clues/marks'
import { groupsIn } from '../position/candidates'
import { encodeWord, massOf } from '../position/pool'
import { isRare, massesOf, remainingIn, situationOf, type Situation } from '../position/situation'
import { turnAt, type Turn } from '../review/comparison'
import { judge } from '../review/judgement'
import { strengthBeside } from '../review/lessons'
import { EVEN_LUCK, fortuneIn } from '../review/luck'
import { isBeyondPlayers, parWords } from '../review/par'
import { gradeByEstimate } from '../review/verdict'
import { informationIn } from '../search/estimate'
import type { Judgement, Lesson, Position, ReviewedTurn, Setting, Worth } from '../types'
import { boardPositions, lastBoardOf, openIn, ranked, sumOf, turnsIn, worthIn } from './boards-advice'
import { bitsOf } from './boards-estimate'

/** The guess on one open board, which is numbered from 1. */
type BoardTurn = Turn & { board: number }

function turnsOn(position: Position, guess: string): BoardTurn[] {
  return boardPositions(position).flatMap((own, at) =>
    own ? [{ ...turnAt(own, guess), board: at + 1 }] : [],
  )
}

/** A sensible player goes for the board with the fewest words left, or asks about the one with the most, whichever is worth more. */
function parOn(turns: BoardTurn[], worthOf: (guess: string) => Worth): string[] {
  const bits = (board: Situation): number => bitsOf(board, board.candidates)
  const boards = turns
    .map(({ hinted }) => hinted)
    .filter((board) => !isBeyondPlayers(board))
    .sort((a, b) => bits(a) - bits(b))
  if (boards.length === 0) return []
  const [easiest, hardest] = [boards[0], boards[boards.length - 1]].map(parWords)
  const meanOf = (words: string[]): number =>
    sumOf(words.map((word) => worthOf(word).expected)) / words.length
  return easiest.length > 1 && meanOf(hardest) < meanOf(easiest) ? hardest : easiest
}

/** A board's only word costs no miss, so it is named whenever the guess was neither that nor another board's. */
function onlyWordLesson(turns: BoardTurn[]): Lesson[] {
  const sure = turns.filter(({ hinted }) => remainingIn(hinted) === 1 && !isBeyondPlayers(hinted))
  if (sure.length === 0 || sure.some(({ fits }) => fits)) return []
  const [{ board, hinted }] = sure
  return [{ code: 'boardHadOneWord', board, guess: hinted.pool.words[hinted.candidates[0]] }]
}

/** So much more of a chance to solve a board is the reason by itself. */
const LIKELIER = 0.15

/** The board on which the better guess gains most, and what it does there. */
function faultsOn(turns: BoardTurn[], better: string): Lesson[] {
  const chance = ({ hinted }: Turn, word: string): number =>
    massesOf(hinted, encodeWord(hinted.pool, word))[hinted.pool.coding.win] /
    (massOf(hinted.pool, hinted.candidates) || 1)
  const told = ({ hinted }: Turn, word: string): number =>
    informationIn(hinted, encodeWord(hinted.pool, word))
  const gain = (turn: Turn): number => told(turn, better) - told(turn, turn.guess)
  const [hopeful] = [...turns].sort((a, b) => chance(b, better) - chance(a, better))
  const [weakest] = turns.filter(({ hinted }) => !isRare(hinted)).sort((a, b) => gain(b) - gain(a))
  const isLikelier =
    chance(hopeful, better) - sumOf(turns.map((turn) => chance(turn, turn.guess))) >= LIKELIER
  if (isLikelier || gain(weakest) <= 0)
    return [{ code: 'mightSolveBoard', board: hopeful.board, guess: better }]
  return [{ code: 'weakOnBoard', board: weakest.board }, strengthBeside(weakest, better)]
}

function meritLesson(turns: BoardTurn[]): Lesson {
  const groups = sumOf(turns.map(({ hinted, guess }) => groupsIn(hinted, guess).length))
  return { code: 'acrossBoards', groups, among: sumOf(turns.map(({ hinted }) => remainingIn(hinted))) }
}

function judgementOn(position: Position, turns: BoardTurn[]): Judgement {
  const [{ guess }, best] = [turns[0], ranked(position).at(0)?.guess ?? null]
  const boards = turns.map(({ judged, hinted }) => (guess === best ? hinted : judged))
  const worthOf = (word: string): Worth => worthIn(position, boards, word)
  const [worth, fits] = [worthOf(guess), turns.some(({ fits }) => fits)]
  const figures = {
    guess,
    fits,
    best,
    ...worth,
    extraGuesses: 0,
    bestRisk: worth.risk,
    lead: 0,
    great: false,
  }
  if (position.clues.length === 0)
    return { ...judge(turns[0].position, guess), ...worth, bestRisk: worth.risk }
  // With more boards open than turns left, the game is lost whatever is played.
  if (turnsIn(position) < turns.length)
    return { ...figures, risk: 1, bestRisk: 1, verdict: fits ? 'best' : 'good', skill: null, lessons: [] }
  const par = parOn(turns, worthOf)
  if (par.length === 0 || best === null)
    return {
      ...figures,
      verdict: fits ? 'best' : 'good',
      skill: fits ? 100 : null,
      lessons: [{ code: fits ? 'foundRareWord' : 'onlyRareWords' }],
    }
  const grade = gradeByEstimate(guess, best, par, worthOf)
  const onlyWord = onlyWordLesson(turns)
  const judgement = { ...figures, ...grade, ...(!worth.exact && { isEstimate: true as const }) }
  if (onlyWord.length > 0) return { ...judgement, great: false, lessons: onlyWord }
  if (grade.better) return { ...judgement, lessons: faultsOn(turns, grade.better.guess) }
  return { ...judgement, lessons: grade.great ? [meritLesson(turns)] : [] }
}

export function reviewTurn(setting: Setting, clues: readonly Clue[], index: number): ReviewedTurn {
  const [position, { guess, feedback }] = [{ ...setting, clues: clues.slice(0, index) }, clues[index]]
  const [turns, played] = [turnsOn(position, guess), boardsOf(clues.slice(0, index + 1))]
  const after = openIn({ ...setting, clues: clues.slice(0, index + 1) }).map(situationOf)
  const lucks = turns
    .map((turn) => fortuneIn(turn, played[turn.board - 1][index]))
    .filter(({ forced }) => !forced)
  const last = lastBoardOf(position)
  const judgement = last ? judge(last, guess) : judgementOn(position, turns)
  return {
    ...judgement,
    ...{ feedback, won: played.every(isSolvedBoard) },
    ...{
      before: sumOf(turns.map(({ hinted }) => remainingIn(hinted))),
      after: sumOf(after.map(remainingIn)),
    },
    ...{
      rareBefore: turns.every(({ hinted }) => isRare(hinted)),
      rareAfter: after.length > 0 && after.every(isRare),
    },
    luck: lucks.length > 0 ? Math.round(sumOf(lucks.map(({ luck }) => luck)) / lucks.length) : EVEN_LUCK,
    forced: lucks.length === 0,
  }
}
