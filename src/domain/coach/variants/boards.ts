import { boardsOf, isSolvedBoard, secretsIn, solves } from '../../clues/boards'
import type { Clue } from '../../clues/marks'
import { keyOf } from '../../clues/spelling'
import { clueFor, fits, limitOf, variantOf } from '../../games'
import { accept, refuse } from '../../result'
import { bestPlan, LONGEST_LINE } from '../advice'
import { groupsIn } from '../position/candidates'
import { AnswerCache, isRare, remainingIn, situationOf, type Situation } from '../position/situation'
import { turnAt, type Turn } from '../review/comparison'
import { judge } from '../review/judgement'
import { strengthBeside } from '../review/lessons'
import { EVEN_LUCK, fortuneIn } from '../review/luck'
import { isBeyondPlayers, parWords } from '../review/par'
import { gradeByEstimate, riskCost } from '../review/verdict'
import { informationIn } from '../search/estimate'
import { encodeWord } from '../position/pool'
import type {
  CoachsLine,
  Judgement,
  Lesson,
  Method,
  Position,
  ReviewedTurn,
  Setting,
  TopGuess,
  Worth,
} from '../types'
import { bitsOf, promisingOn, worthOnBoards } from './boards-estimate'

/** Each board as a game of its own, or `null` once it is solved. */
export function boardPositions({ rules, pool, clues }: Position): (Position | null)[] {
  const { boards, plain } = variantOf(rules)
  if (boards === 1) return [{ rules, pool, clues }]
  return boardsOf(clues, boards).map((own) =>
    isSolvedBoard(own) ? null : { rules: plain, pool, clues: own },
  )
}

const openIn = (position: Position): Position[] => boardPositions(position).filter((board) => board !== null)
const turnsIn = ({ rules, clues }: Position): number => (limitOf(rules) ?? Infinity) - clues.length
const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0)

/** Past the limit a lost game is played on, with nothing more to lose. */
function worthIn(position: Position, boards: Situation[], guess: string): Worth {
  return worthOnBoards(boards, turnsIn(position) < boards.length ? Infinity : turnsIn(position), guess)
}

const rankings = new AnswerCache<TopGuess[]>()

/** The best first. At the start all boards are alike, and one board's opening leads. */
function ranked(position: Position): TopGuess[] {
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
    return promisingOn(boards)
      .map(valued)
      .sort((a, b) => costOf(a) - costOf(b))
  })
}

/** A game that can no longer be won is lost, whatever is played. */
function withDoom<Figures extends Worth>(position: Position, worth: Figures): Figures {
  return turnsIn(position) < openIn(position).length ? { ...worth, risk: 1 } : worth
}

const hint: Method['hint'] = (position) => {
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

function coachsLine(position: Position, secret: string, most = LONGEST_LINE): CoachsLine {
  if (most === 0 || openIn(position).length === 0) return { clues: [], guesses: 0 }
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

/** The guess on one open board, which is numbered from 1. */
type BoardTurn = Turn & { board: number }

function turnsOn(position: Position, guess: string): BoardTurn[] {
  return boardPositions(position).flatMap((own, at) =>
    own ? [{ ...turnAt(own, guess), board: at + 1 }] : [],
  )
}

/** A sensible player goes for the board with the fewest words left. */
function easiestOf(turns: BoardTurn[]): BoardTurn | undefined {
  const bits = ({ hinted }: Turn): number => bitsOf(hinted, hinted.candidates)
  return turns.filter(({ hinted }) => !isBeyondPlayers(hinted)).sort((a, b) => bits(a) - bits(b))[0]
}

/** A board's only word costs no miss, so it is named whenever the guess was neither that nor another board's. */
function onlyWordLesson(turns: BoardTurn[]): Lesson[] {
  const sure = turns.filter(({ hinted }) => remainingIn(hinted) === 1 && !isBeyondPlayers(hinted))
  if (sure.length === 0 || sure.some(({ fits }) => fits)) return []
  const [{ board, hinted }] = sure
  return [{ code: 'boardHadOneWord', board, guess: hinted.pool.words[hinted.candidates[0]] }]
}

/** The board on which the better guess gains most, and what it does there. */
function weakestLessons(turns: BoardTurn[], better: string): Lesson[] {
  const told = ({ hinted }: Turn, word: string): number =>
    informationIn(hinted, encodeWord(hinted.pool, word))
  const gain = (turn: Turn): number => told(turn, better) - told(turn, turn.guess)
  const [weakest] = turns.filter(({ hinted }) => !isRare(hinted)).sort((a, b) => gain(b) - gain(a))
  const hopeful = turns.find(({ position }) => fits(position.rules, better, position.clues))
  if (gain(weakest) > 0)
    return [{ code: 'weakOnBoard', board: weakest.board }, strengthBeside(weakest, better)]
  return hopeful ? [{ code: 'mightSolveBoard', board: hopeful.board, guess: better }] : []
}

function meritLesson(turns: BoardTurn[]): Lesson {
  const groups = sumOf(turns.map(({ hinted, guess }) => groupsIn(hinted, guess).length))
  return { code: 'acrossBoards', groups, among: sumOf(turns.map(({ hinted }) => remainingIn(hinted))) }
}

function judgementOn(position: Position, turns: BoardTurn[]): Judgement {
  const [{ guess }, easiest, best] = [turns[0], easiestOf(turns), ranked(position).at(0)?.guess ?? null]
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
  if (!easiest || best === null)
    return {
      ...figures,
      verdict: fits ? 'best' : 'good',
      skill: fits ? 100 : null,
      lessons: [{ code: fits ? 'foundRareWord' : 'onlyRareWords' }],
    }
  const grade = gradeByEstimate(guess, best, parWords(easiest.hinted), worthOf)
  const onlyWord = onlyWordLesson(turns)
  const faults = grade.better && onlyWord.length === 0 ? weakestLessons(turns, grade.better.guess) : onlyWord
  return {
    ...figures,
    ...grade,
    ...(!worth.exact && { isEstimate: true }),
    lessons: grade.great ? [meritLesson(turns), ...faults] : faults,
  }
}

function reviewTurn(setting: Setting, clues: readonly Clue[], index: number): ReviewedTurn {
  const [position, { guess, feedback }] = [{ ...setting, clues: clues.slice(0, index) }, clues[index]]
  const [turns, played] = [turnsOn(position, guess), boardsOf(clues.slice(0, index + 1))]
  const after = openIn({ ...setting, clues: clues.slice(0, index + 1) }).map(situationOf)
  const lucks = turns
    .map((turn) => fortuneIn(turn, played[turn.board - 1][index]))
    .filter(({ forced }) => !forced)
  const judgement = withDoom(position, judgementOn(position, turns))
  return {
    ...judgement,
    bestRisk: turnsIn(position) < turns.length ? 1 : judgement.bestRisk,
    ...{ feedback, won: played.every((board) => board.some(solves)) },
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

export const SEVERAL_BOARDS: Method = {
  ...{ hint, coachsLine, reviewTurn },
  topGuesses: (position, count = 5) =>
    ranked(position)
      .slice(0, count)
      .map((row) => withDoom(position, row)),
}
