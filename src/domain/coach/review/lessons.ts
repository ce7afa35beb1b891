import { Mark, type Clue } from '../../clues/marks'
import { spell } from '../../clues/spelling'
import { fits } from '../../games'
import { encode } from '../position/lexicon'
import { splitOf } from '../position/situation'
import type { Lesson } from '../types'
import { CLEAR, type Comparison } from './comparison'
import type { Turn } from './turn'
import { beatsCoach, gradeOf } from './verdict'

/** How a guess splits the candidates. */
interface Outlook {
  couldWin: boolean
  /** The kinds of feedback that it could get. */
  parts: number
  /** The most candidates that it could leave. */
  worstCase: number
}

/** A guess with more skill than this has nothing to be blamed for. */
const FAULTY_UP_TO = 96

function outlookOf(sizes: Int32Array): Outlook {
  const parts = sizes.filter((size) => size > 0)
  return { couldWin: sizes[sizes.length - 1] > 0, parts: parts.length, worstCase: Math.max(...parts) }
}

/** The tiles that `clue` shows to be nowhere in the secret. */
function absentTiles({ guess, feedback }: Clue): string[] {
  const tiles = spell(guess)
  if (feedback.kind !== 'marks') return []
  return tiles.filter((tile) =>
    tiles.every((other, at) => other !== tile || feedback.marks[at] === Mark.MISMATCHED),
  )
}

/** Only where the coach's guess spends no place on such a tile, as a good probe often must. */
function reusedAbsentTile({ position, guess }: Turn, best: string): Lesson | undefined {
  const absent = position.clues.map(absentTiles)
  const turnOf = (tile: string): number => absent.findIndex((tiles) => tiles.includes(tile)) + 1
  const tile = spell(best).some(turnOf) ? undefined : spell(guess).find(turnOf)
  return tile === undefined ? undefined : { code: 'reusedAbsentTile', tile, turn: turnOf(tile) }
}

/** Marks are plain to see, and leaving out a known letter is often right. A count is easily overlooked. */
function ignoredCount({ position: { rules, clues }, guess }: Turn): Lesson | undefined {
  const index = clues.findIndex((clue) => clue.feedback.kind === 'count' && !fits(rules, guess, [clue]))
  return index < 0 ? undefined : { code: 'ignoredClue', turn: index + 1 }
}

function faultOf(turn: Turn, guess: string): Lesson | undefined {
  const players = outlookOf(turn.sizes)
  const { couldWin, parts, worstCase } = outlookOf(splitOf(turn.judged, encode(turn.judged.lexicon, guess)))
  if (players.couldWin && !couldWin) return { code: 'probeWasBetter', guess }
  const missedChance = couldWin && !players.couldWin
  if (missedChance && players.parts >= parts) return { code: 'candidateWasBetter', guess }
  const clue = reusedAbsentTile(turn, guess) ?? (missedChance ? ignoredCount(turn) : undefined)
  if (clue) return clue
  if (worstCase < players.worstCase)
    return { code: 'betterSplit', guess, worstCase, playersWorstCase: players.worstCase }
  return missedChance ? { code: 'candidateWasBetter', guess } : undefined
}

export function lessonOf(turn: Turn, best: string, comparison: Comparison): Lesson | undefined {
  const { risk, bestRisk, skill } = gradeOf(comparison)
  if (turn.judged.candidates.length === 1)
    return turn.fits ? undefined : { code: 'missedCertainWin', guess: best }
  if (outlookOf(turn.sizes).parts === 1) return { code: 'learnedNothing' }
  if (risk - bestRisk >= CLEAR.risk) return { code: 'riskedLoss', guess: best }
  if (beatsCoach(comparison)) return { code: 'beatCoach' }
  return skill <= FAULTY_UP_TO ? faultOf(turn, best) : undefined
}
