import { MOST_JUDGED } from '../bridge/limits'
import { notation, type Clue } from '../domain/clues/marks'
import { keyOf } from '../domain/clues/spelling'
import { brokenClue, strictnessOf } from '../domain/clues/strictness'
import { candidatesOf, poolOf, review, type Review, type ReviewedTurn } from '../domain/coach'
import { clueFor, limitOf, type GameName } from '../domain/games'
import { spellingIn } from '../domain/lists/word-list'
import type { Refusal } from '../domain/play/refusal'
import { inCapitalsOf } from '../messages/describe'
import { capitals, grouped } from '../messages/wording'
import { coachedGame, readGuess, type CoachedGame, type GameFlags } from './coached-game'
import { Failure } from './terminal'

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

/** With its words as the list writes them. */
function printed({ stock }: CoachedGame, turn: ReviewedTurn, left: string[]): PrintedTurn {
  const { guess, best, lesson } = turn
  const spelt = (word: string): string => spellingIn(stock, word)
  const words = { guess: spelt(guess), best: best && spelt(best), left: left.map(spelt) }
  return {
    ...turn,
    ...words,
    lesson: lesson && 'guess' in lesson ? { ...lesson, guess: spelt(lesson.guess) } : lesson,
  }
}

function remarksOn(turn: PrintedTurn, { messages: { coach, coachCommand }, stock }: CoachedGame): string[] {
  const { best, verdict, extraGuesses, risk, bestRisk, lesson, left, after, won, rareAfter } = turn
  const shown = (word: string): string => capitals(word, stock.language)
  const faulted = best !== null && verdict !== 'best'
  const remaining = rareAfter
    ? coach.onlyRare(after)
    : coachCommand.left(left.slice(0, NAMED).map(shown), after - NAMED)
  return [
    faulted && extraGuesses > 0 && coach.cost(turn, shown(best)),
    faulted && risk > bestRisk && coach.risk(turn, shown(best)),
    lesson !== undefined && coach.lesson(inCapitalsOf(stock.language, lesson)),
    !won && remaining,
  ].filter((remark) => remark !== false)
}

function linesOn(turn: PrintedTurn, index: number, game: CoachedGame): string[] {
  const { guess, feedback, verdict, skill, luck, before, after } = turn
  const { coach, coachCommand } = game.messages
  const cells = [
    capitals(guess, game.stock.language),
    notation(feedback),
    `${grouped(before)} → ${grouped(after)}`,
  ]
  const head = `${index + 1}. ${cells.join('  ')}  ${coach.verdict[verdict]} (${coachCommand.figures(skill, luck)})`
  return [head, ...remarksOn(turn, game).map((remark) => `   ${remark}`)]
}

function closingLines(
  { turns, skill, luck, turningPoint }: Review,
  { messages, stock }: CoachedGame,
): string[] {
  const { coach, coachCommand } = messages
  const overall = coachCommand.overall(coachCommand.figures(skill && Math.round(skill), Math.round(luck)))
  if (turningPoint === null) return [overall, skill === null ? coach.nothingToJudge : coach.noSlip]
  return [overall, coach.turnedAt(turningPoint + 1, capitals(turns[turningPoint].guess, stock.language))]
}

function jsonOf({ skill, luck, turningPoint }: Review, turns: PrintedTurn[]): object {
  const guesses = turns.map(({ guess, before, after, left, best, skill, luck, verdict, ...more }) => {
    const { feedback, extraGuesses, risk, bestRisk, exact, rareAfter: rare } = more
    const figures = { feedback: notation(feedback), extraGuesses, risk, bestRisk, exact, rare }
    return { guess, before, after, left, best, skill, luck, verdict, ...figures }
  })
  return { skill, luck, turningPoint: turningPoint === null ? null : turningPoint + 1, guesses }
}

export async function runReview(
  name: GameName,
  guesses: string[],
  flags: ReviewFlags,
  resources: string,
): Promise<void> {
  const game = await coachedGame(name, flags, resources)
  const secret = readSecret(game, flags.secret)
  const clues = guesses.reduce((clues: Clue[], text) => withGuess(game, secret, clues, text), [])
  const setting = { rules: game.rules, pool: poolOf(game.stock) }
  if (clues.length > MOST_JUDGED) console.error(game.messages.coachCommand.firstJudged(MOST_JUDGED))
  const reviewed = review(setting, clues.slice(0, MOST_JUDGED))
  const leftAfter = (index: number): string[] =>
    candidatesOf({ ...setting, clues: clues.slice(0, index + 1) }).vetted
  const turns = reviewed.turns.map((turn, index) => printed(game, turn, leftAfter(index)))
  if (flags.json) return console.log(JSON.stringify(jsonOf(reviewed, turns)))
  const lines = turns.flatMap((turn, index) => linesOn(turn, index, game))
  console.log([...lines, '', ...closingLines({ ...reviewed, turns }, game)].join('\n'))
}
