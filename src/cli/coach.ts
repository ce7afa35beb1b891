import { advise } from '../domain/coach/answer-list-coach'
import type { Position } from '../domain/coach/reports'
import { gameOf } from '../domain/games'
import type { Clue, Feedback, Mark } from '../domain/clues/marks'
import type { GameName, Rules } from '../domain/games'
import { spell, tidy } from '../domain/clues/spelling'
import { MESSAGES, type Messages } from '../messages'
import { Failure, orFail } from './failure'
import type { BaseballFlags, Spoken, WordFlags } from './options'
import { baseballRules, wordSetup, wordsIn } from './setup'

export type CoachFlags = BaseballFlags &
  WordFlags &
  Spoken & { try?: string; guesses?: string; json?: boolean }

/** Only a guard: the coach ends its own search within about two seconds, and a busy machine gets the same answer. */
const BUDGET_MS = 6000

function gameFor(
  game: GameName,
  flags: CoachFlags,
  resources: string,
  messages: Messages,
): Omit<Position, 'clues'> {
  if (game === 'baseball') return { rules: baseballRules(flags) }
  const { rules, list } = wordSetup(flags, resources, messages)
  const { answers } = list
  const more = flags.guesses === undefined ? [] : wordsIn(flags.guesses, spell(answers[0]).length, messages)
  return {
    rules,
    pool: { secrets: answers, advisable: more.length ? [...new Set([...answers, ...more])] : answers },
  }
}

function feedbackOf(rules: Rules, text: string, length: number): Feedback | undefined {
  const count = /^(\d)S(\d)B$/.exec(text)
  if (rules.game === 'baseball')
    return count ? { kind: 'count', strikes: Number(count[1]), balls: Number(count[2]) } : undefined
  return /^[GY-]+$/.test(text) && text.length === length
    ? { kind: 'marks', marks: [...text] as Mark[] }
    : undefined
}

export function runCoach(game: GameName, clueTexts: string[], flags: CoachFlags, resources: string): void {
  const messages = MESSAGES[flags.lang]
  const { rules, pool } = gameFor(game, flags, resources, messages)
  const read = (text: string): string =>
    orFail(gameOf(rules).read(rules, tidy(text), pool?.secrets[0]), messages, text)
  const clues = clueTexts.map((text): Clue => {
    const [, guess = '', written = ''] = /^([^=]*)=(.*)$/.exec(text) ?? []
    const feedback = feedbackOf(rules, written.trim().toUpperCase(), spell(tidy(guess)).length)
    if (!feedback) throw new Failure(`${text}: ${messages.terminal.badClue}`)
    return { guess: read(guess), feedback }
  })
  const effort = { now: () => performance.now(), budgetMs: BUDGET_MS }
  const tried = flags.try === undefined ? undefined : read(flags.try)
  const advice = orFail(
    advise({ rules, pool, clues }, effort, tried),
    messages,
    [...clueTexts, tried ?? ''].join(' ').trim(),
  )
  const verdict = tried ? messages.terminal.tried : messages.coach.best
  const text = `${messages.coach.remaining(advice.remaining)}\n${verdict(advice.guess, advice.expected.toFixed(2), advice.exact)}`
  console.log(flags.json ? JSON.stringify(advice) : text)
}
