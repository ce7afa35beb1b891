import type { Clue } from '../domain/clues/marks'
import { notation } from '../domain/clues/scorer'
import { keyOf } from '../domain/clues/spelling'
import { brokenClue, strictnessOf } from '../domain/clues/strictness'
import { candidatesOf, poolOf, review, type Review, type ReviewedTurn } from '../domain/coach'
import { clueFor, limitOf, type GameName } from '../domain/games'
import type { Refusal } from '../domain/play/refusal'
import type { Messages } from '../messages'
import { capitals, grouped } from '../messages/wording'
import { coachedGame, readGuess, type CoachedGame, type GameFlags } from './coached-game'
import { Failure } from './failure'

export type ReviewFlags = GameFlags & { secret: string }

/** `left` are the vetted candidates after the guess, likeliest first. */
type PrintedTurn = ReviewedTurn & { left: string[] }

/** The most candidates that a line names. */
const NAMED = 6

function refused({ messages }: CoachedGame, text: string, refusal: Refusal): Failure {
  return new Failure(`${text}: ${messages.problem(refusal)}`)
}

function readSecret(game: CoachedGame, text: string): string {
  const secret = game.stock.lookUp(readGuess(game, text))
  if (secret === undefined) throw refused(game, text, { code: 'notInList', nounsOnly: game.stock.nounsOnly })
  return secret
}

function withGuess(game: CoachedGame, secret: string, clues: Clue[], text: string): Clue[] {
  const { rules, stock, messages } = game
  const guess = readGuess(game, text)
  const over = clues.length === limitOf(rules) || clues.some((clue) => keyOf(clue.guess) === keyOf(secret))
  const refusal = over ? ({ code: 'playOver' } as const) : brokenClue(strictnessOf(rules), clues, guess)
  if (refusal) throw refused(game, text, refusal)
  if (!stock.lookUp(guess)) console.error(`${text}: ${messages.coachCommand.unlisted}`)
  return [...clues, clueFor(rules, secret, stock.lookUp(guess) ?? guess)]
}

function percent(chance: number): number {
  return Math.round(100 * chance)
}

function remarksOn(turn: PrintedTurn, { coachCommand: text }: Messages): string[] {
  const { best, verdict, extraGuesses, risk, bestRisk, left, won, rareBefore, rareAfter } = turn
  const faulted = best !== null && verdict !== 'best'
  return [
    faulted && extraGuesses >= 0.005 && text.slower(extraGuesses.toFixed(2), best),
    faulted && percent(risk) > percent(bestRisk) && text.riskier(percent(risk), best, percent(bestRisk)),
    !won && left.length > 0 && text.left(left.slice(0, NAMED), left.length - NAMED),
    !won && rareAfter && !rareBefore && text.rare,
  ].filter((remark) => remark !== false)
}

function linesOn(turn: PrintedTurn, index: number, messages: Messages): string[] {
  const { guess, feedback, verdict, skill, luck, before, after } = turn
  const text = messages.coachCommand
  const cells = [capitals(guess), notation(feedback), `${grouped(before)} → ${grouped(after)}`]
  const head = `${index + 1}. ${cells.join('  ')}  ${text.verdict[verdict]} (${text.figures(skill, luck)})`
  return [head, ...remarksOn(turn, messages).map((remark) => `   ${remark}`)]
}

function closingLines(
  { turns, skill, luck, turningPoint }: Review,
  { coachCommand: text }: Messages,
): string[] {
  const overall = text.overall(text.figures(skill === null ? null : Math.round(skill), Math.round(luck)))
  return turningPoint === null
    ? [overall]
    : [overall, text.turningPoint(turningPoint + 1, turns[turningPoint].guess)]
}

function jsonOf({ skill, luck, turningPoint }: Review, turns: PrintedTurn[]): object {
  const guesses = turns.map(({ guess, before, after, left, best, skill, luck, verdict, ...more }) => {
    const { feedback, extraGuesses, risk, bestRisk, exact, rareAfter: rare } = more
    const figures = { feedback: notation(feedback), extraGuesses, risk, bestRisk, exact, rare }
    return { guess, before, after, left, best, skill, luck, verdict, ...figures }
  })
  return { skill, luck, turningPoint: turningPoint === null ? null : turningPoint + 1, guesses }
}

export function runReview(name: GameName, guesses: string[], flags: ReviewFlags, resources: string): void {
  const game = coachedGame(name, flags, resources)
  const secret = readSecret(game, flags.secret)
  const clues = guesses.reduce((clues: Clue[], text) => withGuess(game, secret, clues, text), [])
  const setting = { rules: game.rules, pool: poolOf(game.stock) }
  const reviewed = review(setting, clues)
  const leftAfter = (index: number): string[] =>
    candidatesOf({ ...setting, clues: clues.slice(0, index + 1) }).vetted
  const turns = reviewed.turns.map((turn, index) => ({ ...turn, left: leftAfter(index) }))
  if (flags.json) return console.log(JSON.stringify(jsonOf(reviewed, turns)))
  const lines = turns.flatMap((turn, index) => linesOn(turn, index, game.messages))
  console.log([...lines, '', ...closingLines(reviewed, game.messages)].join('\n'))
}
