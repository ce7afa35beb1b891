import { MOST_JUDGED } from '../bridge/limits'
import { notation, type Clue } from '../domain/clues/marks'
import { keyOf } from '../domain/clues/spelling'
import { brokenClue, strictnessOf } from '../domain/clues/strictness'
import { candidatesOf, poolOf, review, summarise, type ReviewedTurn, type Summary } from '../domain/coach'
import { clueFor, limitOf, type GameName } from '../domain/games'
import { spellingIn } from '../domain/lists/word-list'
import type { Refusal } from '../domain/play/refusal'
import { remarksOn, scoreLine, summaryOf, verdictOf } from '../messages/verdicts'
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

/** Another game's list may have what ours hasn't. */
function readWord(game: CoachedGame, text: string): string {
  const word = readGuess(game, text)
  if (!game.stock.lookUp(word)) console.error(`${text}: ${game.messages.coachCommand.unlisted}`)
  return game.stock.lookUp(word) ?? word
}

function withGuess(game: CoachedGame, secret: string, clues: Clue[], text: string): Clue[] {
  const [{ rules }, guess] = [game, readGuess(game, text)]
  const over = clues.length === limitOf(rules) || clues.some((clue) => keyOf(clue.guess) === keyOf(secret))
  const refusal = over ? ({ code: 'playOver' } as const) : brokenClue(strictnessOf(rules), clues, guess)
  if (refusal) throw refused(game, text, refusal)
  return [...clues, clueFor(rules, secret, keyOf(guess) === keyOf(secret) ? secret : readWord(game, text))]
}

/** With its words as the list writes them. */
function printed({ stock }: CoachedGame, turn: ReviewedTurn, left: string[]): PrintedTurn {
  const { guess, best, better } = turn
  const spelt = (word: string): string => spellingIn(stock, word)
  const words = { guess: spelt(guess), best: best && spelt(best), left: left.map(spelt) }
  const lessons = turn.lessons.map((lesson) => {
    if ('words' in lesson) return { ...lesson, words: lesson.words.map(spelt) }
    return 'guess' in lesson ? { ...lesson, guess: spelt(lesson.guess) } : lesson
  })
  return { ...turn, ...words, lessons, better: better && { ...better, guess: spelt(better.guess) } }
}

function linesOn(turn: PrintedTurn, index: number, { messages, stock: { language } }: CoachedGame): string[] {
  const { guess, feedback, skill, luck, forced, before, after, left, won, rareAfter } = turn
  const [{ coach, coachCommand }, { headline, why }] = [messages, remarksOn(messages, turn, language)]
  const shown = (word: string): string => capitals(word, language)
  const cells = [shown(guess), notation(feedback), `${grouped(before)} → ${grouped(after)}`]
  const grade = `${verdictOf(messages, turn)} (${coachCommand.figures(skill, forced ? null : luck)})`
  const remaining = rareAfter
    ? coach.onlyRare(after)
    : coachCommand.left(left.slice(0, NAMED).map(shown), after - NAMED)
  const remarks = [headline, why, won ? '' : remaining].filter(Boolean)
  return [`${index + 1}. ${cells.join('  ')}  ${grade}`, ...remarks.map((remark) => `   ${remark}`)]
}

function closingLines(
  summary: Summary,
  turns: PrintedTurn[],
  { rules, messages, stock }: CoachedGame,
): string[] {
  const [{ skill, luck, isWon }, { coachCommand }] = [summary, messages]
  const overall = coachCommand.overall(coachCommand.figures(skill && Math.round(skill), Math.round(luck)))
  const guesses = turns.map(({ guess }) => capitals(guess, stock.language))
  const limit = limitOf(rules)
  const isOver = isWon || turns.length === limit
  const score = isOver ? scoreLine(messages, isWon ? turns.length : null, summary.coachGuesses, limit) : ''
  return [overall, summaryOf(messages, summary, guesses), score].filter(Boolean)
}

function jsonOf({ skill, luck, turningPoint, coachGuesses }: Summary, turns: PrintedTurn[]): object {
  const guesses = turns.map(({ guess, before, after, left, best, skill, luck, verdict, great, ...more }) => {
    const { feedback, extraGuesses, risk, bestRisk, exact, rareAfter: rare, forced, better } = more
    const figures = { feedback: notation(feedback), extraGuesses, risk, bestRisk, exact, rare, forced }
    return {
      guess,
      before,
      after,
      left,
      best,
      skill,
      luck,
      verdict,
      great,
      ...figures,
      better: better?.guess ?? null,
    }
  })
  return { skill, luck, turningPoint: turningPoint === null ? null : turningPoint + 1, coachGuesses, guesses }
}

export async function runReview(
  name: GameName,
  guesses: string[],
  flags: ReviewFlags,
  resources: string,
): Promise<void> {
  const game = await coachedGame(name, flags, resources)
  const secret = readWord(game, flags.secret)
  const clues = guesses.reduce((clues: Clue[], text) => withGuess(game, secret, clues, text), [])
  const setting = { rules: game.rules, pool: poolOf(game.stock) }
  if (clues.length > MOST_JUDGED) console.error(game.messages.coachCommand.firstJudged(MOST_JUDGED))
  const reviewed = review(setting, clues.slice(0, MOST_JUDGED))
  const leftAfter = (index: number): string[] =>
    candidatesOf({ ...setting, clues: clues.slice(0, index + 1) }).vetted
  const turns = reviewed.turns.map((turn, index) => printed(game, turn, leftAfter(index)))
  const summary = summarise(setting, reviewed, secret)
  if (flags.json) return console.log(JSON.stringify(jsonOf(summary, turns)))
  const lines = turns.flatMap((turn, index) => linesOn(turn, index, game))
  console.log([...lines, '', ...closingLines(summary, turns, game)].join('\n'))
}
