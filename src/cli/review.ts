import { MOST_JUDGED } from '../bridge/limits'
import { boardsOf, isSolvedBoard, secretsIn, turnsToWin } from '../domain/clues/boards'
import { notation, type Clue } from '../domain/clues/marks'
import { spell } from '../domain/clues/spelling'
import { brokenClue, strictnessOf } from '../domain/clues/strictness'
import { candidatesOf, poolOf, review, summarise } from '../domain/coach'
import type { Candidates, Position, ReviewedTurn, Summary } from '../domain/coach'
import { clueFor, limitOf, variantOf, type GameName } from '../domain/games'
import { spellingIn } from '../domain/lists/word-list'
import type { Refusal } from '../domain/play/refusal'
import { remarksOn, scoreLine, summaryOf, verdictOf } from '../messages/verdicts'
import { capitals, grouped } from '../messages/wording'
import { coachedGame, readGuess, readSecret, type CoachedGame, type GameFlags } from './coached-game'
import { GAMES } from './games'
import { Failure } from './terminal'

export type ReviewFlags = GameFlags & { secret: string }

/** What the guess got on a board, and what is left there. A board that was solved before has no feedback. */
type BoardAfter = Candidates & { feedback: string | null; isSolved: boolean }

type PrintedTurn = ReviewedTurn & { boards: BoardAfter[] }

/** The most candidates that a line names. */
const NAMED = 6

function refused({ messages }: CoachedGame, text: string, refusal: Refusal): Failure {
  return new Failure(`${text}: ${messages.problem(refusal)}`)
}

/** Another game's list may have what ours hasn't. */
function noteIfUnlisted({ stock, messages }: CoachedGame, word: string): void {
  if (!stock.lookUp(word)) console.error(`${word}: ${messages.coachCommand.unlisted}`)
}

function withGuess(game: CoachedGame, secret: string, clues: Clue[], text: string): Clue[] {
  const [{ rules, stock }, guess] = [game, readGuess(game, text)]
  const over = clues.length === limitOf(rules) || turnsToWin(clues) !== undefined
  const refusal = over ? ({ code: 'playOver' } as const) : brokenClue(strictnessOf(rules), clues, guess)
  if (refusal) throw refused(game, text, refusal)
  if (!secretsIn(secret).includes(guess)) noteIfUnlisted(game, guess)
  return [...clues, clueFor(rules, secret, stock.lookUp(guess) ?? guess)]
}

/** With its words as the list writes them. */
function printed({ stock }: CoachedGame, turn: ReviewedTurn, boards: BoardAfter[]): PrintedTurn {
  const { guess, best, better } = turn
  const spelt = (word: string): string => spellingIn(stock, word)
  const words = {
    guess: spelt(guess),
    best: best && spelt(best),
    boards: boards.map((board) => ({ ...board, vetted: board.vetted.map(spelt) })),
  }
  const lessons = turn.lessons.map((lesson) => {
    if ('words' in lesson) return { ...lesson, words: lesson.words.map(spelt) }
    return 'guess' in lesson ? { ...lesson, guess: spelt(lesson.guess) } : lesson
  })
  return { ...turn, ...words, lessons, better: better && { ...better, guess: spelt(better.guess) } }
}

function boardsAfter(position: Position): BoardAfter[] {
  const { rules, pool, clues } = position
  const { plain } = variantOf(rules)
  return boardsOf(clues).map((own) => ({
    ...candidatesOf({ rules: plain, pool, clues: own }),
    feedback: own.length === clues.length ? notation(own[own.length - 1].feedback) : null,
    isSolved: isSolvedBoard(own),
  }))
}

function linesOn(turn: PrintedTurn, index: number, { messages, stock: { language } }: CoachedGame): string[] {
  const { guess, skill, luck, forced, before, after, boards } = turn
  const [{ coach, coachCommand }, { headline, why }] = [messages, remarksOn(messages, turn, language)]
  const shown = (word: string): string => capitals(word, language)
  const got = boards.map(({ feedback }) => feedback ?? ' '.repeat(spell(guess).length)).join(' ')
  const grade = `${verdictOf(messages, turn)} (${coachCommand.figures(skill, forced ? null : luck)})`
  const left = boards.map(({ isSolved, rare, count, vetted }, at) => {
    const said = rare
      ? coach.onlyRare(count)
      : coachCommand.left(vetted.slice(0, NAMED).map(shown), count - NAMED)
    return isSolved ? '' : boards.length > 1 ? coach.onBoard(at + 1, said) : said
  })
  const head = [shown(guess), got, `${grouped(before)} → ${grouped(after)}`, grade].join('  ')
  return [
    `${index + 1}. ${head}`,
    ...[headline, why, ...left].filter(Boolean).map((remark) => `   ${remark}`),
  ]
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
  const guesses = turns.map(
    ({ guess, before, after, boards, best, skill, luck, verdict, great, ...more }) => {
      const [feedback, left] = [
        boards.map((board) => board.feedback).map((got) => got ?? ''),
        boards.map(({ vetted }) => vetted),
      ]
      const { extraGuesses, risk, bestRisk, exact, rareAfter: rare, forced, better } = more
      const figures = { feedback: feedback.join(','), extraGuesses, risk, bestRisk, exact, rare, forced }
      return {
        guess,
        before,
        after,
        left: boards.length > 1 ? left.filter((_, at) => !boards[at].isSolved).flat() : left[0],
        ...(boards.length > 1 && { boards: left.map((words, at) => (boards[at].isSolved ? null : words)) }),
        best,
        skill,
        luck,
        verdict,
        great,
        ...figures,
        better: better?.guess ?? null,
      }
    },
  )
  return { skill, luck, turningPoint: turningPoint === null ? null : turningPoint + 1, coachGuesses, guesses }
}

export async function runReview(
  name: GameName,
  guesses: string[],
  flags: ReviewFlags,
  resources: string,
): Promise<void> {
  const game = await coachedGame(GAMES[name], flags, resources)
  const secret = readSecret(game, flags.secret)
  for (const word of secretsIn(secret)) noteIfUnlisted(game, word)
  const clues = guesses.reduce((clues: Clue[], text) => withGuess(game, secret, clues, text), [])
  const setting = { rules: game.rules, pool: poolOf(game.stock) }
  if (clues.length > MOST_JUDGED) console.error(game.messages.coachCommand.firstJudged(MOST_JUDGED))
  const reviewed = review(setting, clues.slice(0, MOST_JUDGED))
  const turns = reviewed.turns.map((turn, index) =>
    printed(game, turn, boardsAfter({ ...setting, clues: clues.slice(0, index + 1) })),
  )
  const summary = summarise(setting, reviewed, secret)
  if (flags.json) return console.log(JSON.stringify(jsonOf(summary, turns)))
  const lines = turns.flatMap((turn, index) => linesOn(turn, index, game))
  console.log([...lines, '', ...closingLines(summary, turns, game)].join('\n'))
}
