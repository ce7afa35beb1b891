import { fits } from '../games'
import { Mark, type Clue } from '../clues/marks'
import type { BrokenClue } from '../play/refusal'
import { spell } from '../clues/spelling'
import { brokenClue } from '../clues/strictness'
import type { Lesson, Position } from './reports'

/** How a guess splits the candidates. */
export interface Outlook {
  guess: string
  couldWin: boolean
  /** The kinds of feedback that it could get. */
  parts: number
  /** The most candidates that it could leave. */
  worstCase: number
}

export interface Turn {
  position: Position
  before: number
  players: Outlook
  coachs: Outlook
  won: boolean
  skill: number
  beatCoach: boolean
}

/** A guess with more skill than this has nothing to be blamed for. */
const FAULTY_UP_TO = 96
const LUCKY_FROM = 5

/** A letter that `clue` ruled out, and that the coach wouldn't have spent a tile on. */
function greyReused({ guess, feedback }: Clue, { players, coachs }: Turn): BrokenClue | undefined {
  if (feedback.kind !== 'marks') return undefined
  const tiles = spell(guess)
  const needed = [
    ...tiles.filter((_, place) => feedback.marks[place] !== Mark.MISMATCHED),
    ...spell(coachs.guess),
  ]
  const letter = spell(players.guess).find((tile) => tiles.includes(tile) && !needed.includes(tile))
  return letter === undefined ? undefined : { code: 'tooManyCopies', letter, count: 0 }
}

/** A probe ignores clues on purpose, so a clue is held against the player only if the coach heeds it. */
function ignored(clue: Clue, index: number, turn: Turn): Lesson | undefined {
  const heeds = ({ guess }: Outlook): boolean => fits(turn.position.rules, guess, [clue])
  if (heeds(turn.players)) return undefined
  const lesson = { code: 'ignoredClue', turn: index + 1 } as const
  const broken = heeds(turn.coachs)
    ? brokenClue('strict', [clue], turn.players.guess)
    : greyReused(clue, turn)
  if (broken) return { ...lesson, broken }
  return heeds(turn.coachs) ? lesson : undefined
}

function faultOf(turn: Turn): Lesson | undefined {
  const { players, coachs } = turn
  const { guess, worstCase } = coachs
  if (players.couldWin && !coachs.couldWin) return { code: 'probeWasBetter', guess }
  const missedChance = coachs.couldWin && !players.couldWin
  if (missedChance && players.parts >= coachs.parts) return { code: 'candidateWasBetter', guess }
  const clue = turn.position.clues.map((clue, index) => ignored(clue, index, turn)).find(Boolean)
  if (clue) return clue
  if (worstCase < players.worstCase)
    return { code: 'betterSplit', guess, worstCase, playersWorstCase: players.worstCase }
  return missedChance ? { code: 'candidateWasBetter', guess } : undefined
}

export function lessonOf(turn: Turn): Lesson | undefined {
  const { before, players, won } = turn
  if (before === 1) return won ? undefined : { code: 'missedCertainWin' }
  if (players.parts === 1) return { code: 'learnedNothing' }
  if (won && before >= LUCKY_FROM) return { code: 'luckyGuess', odds: before }
  if (turn.beatCoach) return { code: 'beatCoach' }
  return turn.skill <= FAULTY_UP_TO ? faultOf(turn) : undefined
}
