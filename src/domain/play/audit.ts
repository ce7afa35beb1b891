import { brokenClue, strictnessOf } from '../clues/strictness'
import { gameOf, isPlain, limitOf, type Rules } from '../games'
import { accept, refuse, type Result } from '../result'
import { answersArePossible, canDuelComputer } from './computer-duel'
import type { Duel } from './duel'
import { cluesIn, isSolvedAt, turnsIn, type Half } from './half'
import { outcomeOf, withHalf, type Play } from './play'
import type { BrokenClue, ShapeRefusal } from './refusal'

/** Why a play from a file could never have been played. Turns count from 1. */
export type PlayFault =
  | { code: 'badSecret'; secret: string; why: ShapeRefusal }
  | { code: 'badGuess'; turn: number; guess: string; why: ShapeRefusal | BrokenClue }
  | { code: 'tooManyGuesses' | 'mostGuesses'; limit: number }
  | { code: 'guessAfterWin' | 'gaveUpAfterEnd' | 'impossibleDuel' }
  | { code: 'missingField'; field: 'day' | 'startedAt' | 'finishedAt' }

type Check = (play: Play) => PlayFault | undefined

/** Reads the secret and the guesses as the play loop would have. */
function readWords(play: Play): Result<Play, PlayFault> {
  const game = gameOf(play.rules)
  const secret = game.read(play.rules, play.secret)
  if (!secret.ok) return refuse({ code: 'badSecret', secret: play.secret, why: secret.refusal })
  const guesses: string[] = []
  for (const guess of play.guesses) {
    const read = game.read(play.rules, guess, secret.value)
    if (!read.ok) return refuse({ code: 'badGuess', turn: guesses.length + 1, guess, why: read.refusal })
    guesses.push(read.value)
  }
  return accept({ ...play, secret: secret.value, guesses })
}

function endsInTime(rules: Rules, half: Half): PlayFault | undefined {
  const limit = limitOf(rules)
  if (half.guesses.slice(0, -1).some((_, turn) => isSolvedAt(half, turn))) return { code: 'guessAfterWin' }
  return limit && half.guesses.length > limit ? { code: 'tooManyGuesses', limit } : undefined
}

function keepsItsClues(rules: Rules, half: Half): PlayFault | undefined {
  if (strictnessOf(rules) === 'normal') return undefined
  const clues = cluesIn(rules, half)
  for (const [earlier, guess] of half.guesses.entries()) {
    const why = brokenClue(strictnessOf(rules), clues.slice(0, earlier), guess)
    if (why) return { code: 'badGuess', turn: earlier + 1, guess, why }
  }
}

function halfFault(rules: Rules, half: Half): PlayFault | undefined {
  return endsInTime(rules, half) ?? keepsItsClues(rules, half)
}

const gaveUpInTime: Check = (play) => {
  const surrenders = Number(play.gaveUp ?? 0) + Number(play.duel?.half.gaveUp ?? 0)
  const playedOn = { ...withHalf(play, 'rival', { gaveUp: false }), gaveUp: false }
  return surrenders > 1 || (surrenders && outcomeOf(playedOn)) ? { code: 'gaveUpAfterEnd' } : undefined
}

/** Nobody gets ahead by more than the guess that opens an inning, or goes on after the other's hit. */
function takesTurns(play: Play, { half, rivalBegins }: Duel): boolean {
  const [first, second] = rivalBegins ? [half, play] : [play, half]
  const inOrder = turnsIn(second) <= second.guesses.length && second.guesses.length <= first.guesses.length
  return (
    inOrder && first.guesses.length <= turnsIn(second) + 1 && !isSolvedAt(second, first.guesses.length - 2)
  )
}

function isWellFormed({ rules, secret }: Play, { half, queued = [] }: Duel): boolean {
  const reads = [...(half.secret === undefined ? [] : [half.secret]), ...half.guesses, ...queued]
  return reads.every((text) => {
    const read = gameOf(rules).read(rules, text, secret)
    return read.ok && read.value === text
  })
}

function isSoundDuel(play: Play, duel: Duel): boolean {
  const { rules, mode } = play
  if (mode !== 'duel' || !isPlain(rules) || !takesTurns(play, duel) || !isWellFormed(play, duel)) return false
  if (halfFault(rules, duel.half)) return false
  return duel.rival.kind === 'person' || (canDuelComputer(rules) && answersArePossible(rules, duel.half))
}

const duelHolds: Check = (play) =>
  play.duel && !isSoundDuel(play, play.duel) ? { code: 'impossibleDuel' } : undefined

const isDated: Check = (play) => {
  if (['daily', 'archive'].includes(play.mode) && !play.day) return { code: 'missingField', field: 'day' }
  if (play.guesses.length === 0) return undefined
  if (!play.startedAt) return { code: 'missingField', field: 'startedAt' }
  return outcomeOf(play) && !play.finishedAt ? { code: 'missingField', field: 'finishedAt' } : undefined
}

/** Replays a play from a file, without its word list. Only the replay says whether it is finished. */
export function audit(claimed: Play): Result<Play, PlayFault> {
  const read = readWords(claimed)
  if (!read.ok) return read
  const play = read.value
  const fault = halfFault(play.rules, play) ?? gaveUpInTime(play) ?? duelHolds(play) ?? isDated(play)
  if (fault) return refuse(fault)
  return accept(outcomeOf(play) ? play : { ...play, finishedAt: undefined })
}
