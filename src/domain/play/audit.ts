import { answersArePossible, isDuel } from './duel'
import { baseball } from '../games/baseball/game'
import { gameOf } from '../games'
import { cluesOf, outcomeOf, type Play } from './play'
import type { BrokenClue, ShapeRefusal } from './refusal'
import { accept, refuse, type Result } from '../result'
import { strictnessOf } from '../clues/strictness'
import { keyOf } from '../clues/spelling'

/** Why a play from a file could never have been played. Turns count from 1. */
export type PlayFault =
  | { code: 'badSecret'; secret: string; why: ShapeRefusal }
  | { code: 'badGuess'; turn: number; guess: string; why: ShapeRefusal | BrokenClue }
  | { code: 'tooManyGuesses'; limit: number }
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

const endsInTime: Check = (play) => {
  const limit = gameOf(play.rules).limit(play.rules)
  if (play.guesses.slice(0, -1).map(keyOf).includes(keyOf(play.secret))) return { code: 'guessAfterWin' }
  if (limit && play.guesses.length > limit) return { code: 'tooManyGuesses', limit }
  return play.gaveUp && outcomeOf({ ...play, gaveUp: false }) ? { code: 'gaveUpAfterEnd' } : undefined
}

const keepsItsClues: Check = (play) => {
  if (strictnessOf(play.rules) === 'normal') return undefined
  const clues = cluesOf(play)
  for (const [earlier, guess] of play.guesses.entries()) {
    const why = gameOf(play.rules).brokenClue(play.rules, clues.slice(0, earlier), guess)
    if (why) return { code: 'badGuess', turn: earlier + 1, guess, why }
  }
}

function isSoundDuel(play: Play): boolean {
  if (!isDuel(play) || play.mode !== 'duel') return false
  const { secret, guesses, answers } = play.duel
  const numbers = secret === undefined ? guesses : [secret, ...guesses]
  const [players, computers, answered] = [play.guesses.length, guesses.length, answers.length]
  const takesTurns = answered <= computers && computers <= players && players <= answered + 1
  const caughtBefore = answers.slice(0, Math.max(0, players - 1)).some((a) => a.strikes === play.rules.digits)
  const wellFormed = numbers.every((number) => /^\d+$/.test(number) && baseball.read(play.rules, number).ok)
  return takesTurns && !caughtBefore && wellFormed && answersArePossible(play)
}

const duelHolds: Check = (play) => (play.duel && !isSoundDuel(play) ? { code: 'impossibleDuel' } : undefined)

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
  const fault = endsInTime(play) ?? keepsItsClues(play) ?? duelHolds(play) ?? isDated(play)
  if (fault) return refuse(fault)
  return accept(outcomeOf(play) ? play : { ...play, finishedAt: undefined })
}
