import type { Clue } from '../../clues/marks'
import { spell } from '../../clues/spelling'
import { clueFor, fits, type Rules } from '../../games'
import { holds } from '../reasons/facts'
import type { Fact } from '../reasons/reason'
import { shownBy } from '../reasons/rows'
import { VERDICTS, type ReviewedTurn, type Verdict } from '../types'
import { HABITS, type Habit } from './habit'

type TurnFigures = Pick<
  ReviewedTurn,
  | 'before'
  | 'fits'
  | 'skill'
  | 'best'
  | 'verdict'
  | 'expected'
  | 'extraGuesses'
  | 'risk'
  | 'bestRisk'
  | 'exact'
>

/** A finished play, and what the coach made of each of its guesses. */
export interface JudgedPlay {
  rules: Rules
  secret: string
  guesses: readonly string[]
  turns: readonly TurnFigures[]
}

/** A guess that was worse than good, and the habit that it shows. */
export interface Slip extends TurnFigures {
  habit: Habit
  /** How many guesses came before it. */
  index: number
}

interface Choice {
  rules: Rules
  clues: Clue[]
  guess: string
  best: string
  turn: TurnFigures
}

/** With fewer candidates, a doubled letter is an attempt at one of them and no wasted question. */
const EXPLORING_FROM = 10

export function isAsBadAs(verdict: Verdict, limit: Verdict): boolean {
  return VERDICTS.indexOf(verdict) >= VERDICTS.indexOf(limit)
}

/** A good probe often has to do the same, so it is held against the player only where the coach didn't. */
function onlyPlayer({ guess, best }: Choice, does: (tiles: string[]) => boolean): boolean {
  return does(spell(guess)) && !does(spell(best))
}

function goesAgainst(choice: Choice, kind: Fact['is']): boolean {
  const shown = shownBy(choice.clues).flatMap(({ facts }) => facts.filter(({ is }) => is === kind))
  return onlyPlayer(choice, (tiles) => shown.some((fact) => !holds(fact, tiles)))
}

/** The first habit whose sign a slip has is the one that it shows. */
const SIGNS: Record<Habit, (choice: Choice) => boolean> = {
  weakOpening: ({ clues }) => clues.length === 0,
  missedFinish: ({ turn }) => turn.before === 1,
  reusedAbsent: (choice) => goesAgainst(choice, 'out'),
  samePlace: (choice) => goesAgainst(choice, 'notAt'),
  doubledTiles: (choice) =>
    choice.turn.before >= EXPLORING_FROM && onlyPlayer(choice, (tiles) => new Set(tiles).size < tiles.length),
  guessedTooSoon: ({ rules, clues, best, turn }) => turn.fits && !fits(rules, best, clues),
  ruledOutGuess: ({ rules, clues, best, turn }) => !turn.fits && fits(rules, best, clues),
  weakSplit: () => true,
}

export function slipsOf({ rules, secret, guesses, turns }: JudgedPlay): Slip[] {
  return turns.flatMap((turn, index) => {
    if (turn.best === null || !isAsBadAs(turn.verdict, 'inaccuracy')) return []
    const clues = guesses.slice(0, index).map((guess) => clueFor(rules, secret, guess))
    const choice = { rules, clues, guess: guesses[index], best: turn.best, turn }
    return [{ ...turn, index, habit: HABITS.find((habit) => SIGNS[habit](choice)) ?? 'weakSplit' }]
  })
}
