import type { Day } from '../domain/days'
import { ANY_WORD, guess } from '../domain/play/moves'
import { newPlay, type Play } from '../domain/play/play'
import type { Result } from '../domain/result'
import type { Rules } from '../domain/games'
import type { WordRules } from '../domain/games/word/rules'

export const ENGLISH: WordRules = { game: 'word', list: 'en', strictness: 'normal' }
export const KOREAN: WordRules = { ...ENGLISH, list: 'ko' }
export const NOON = '2026-06-01T12:00:00+09:00'
export const SIX_MISSES = ['hello', 'label', 'slate', 'those', 'dread', 'essay']

export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.refusal)}`)
  return result.value
}

export function refusalOf<Reason>(result: Result<unknown, Reason>): Reason | undefined {
  return result.ok ? undefined : result.refusal
}

/** A practice play after these guesses, made through the play loop. */
export function played(rules: Rules, secret: string, ...guesses: string[]): Play {
  const dealt = newPlay('play', { rules, secret, mode: 'practice' })
  return guesses.reduce((play, text) => valueOf(guess(play, text, ANY_WORD, NOON)), dealt)
}

/** A backup's record of the English daily, won in `turns` or lost. */
export function dailyRecord(day: Day, turns: number | 'lost', changes: object = {}): object {
  return {
    ...{ id: `daily-${day}`, game: 'word', rules: { list: 'en', strictness: 'normal' }, mode: 'daily', day },
    secret: 'crane',
    guesses: turns === 'lost' ? SIX_MISSES : [...SIX_MISSES.slice(0, turns - 1), 'crane'],
    startedAt: `${day}T08:00:00+09:00`,
    finishedAt: `${day}T08:02:10+09:00`,
    ...changes,
  }
}

export function backupOf(plays: unknown[], changes: object = {}): string {
  return JSON.stringify({ format: 'full-count', version: 1, plays, ...changes })
}
