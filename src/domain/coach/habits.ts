import type { Clue } from '../clues/marks'
import { spell } from '../clues/spelling'
import type { Day } from '../days'
import { clueFor, fits, type Rules } from '../games'
import { holds, type Fact } from './reasons/reason'
import { shownBy } from './reasons/rows'
import { riskCost } from './review/verdict'
import { HABITS, type Better, type Habit, type ReviewedTurn } from './types'

type TurnFigures = Pick<ReviewedTurn, 'before' | 'fits' | 'risk' | 'better'>

/** A finished play, and what the coach made of each of its guesses. */
export interface JudgedPlay {
  rules: Rules
  secret: string
  guesses: readonly string[]
  turns: readonly TurnFigures[]
}

/** A guess that was worse than good, and the habit that it shows. */
export interface Slip extends TurnFigures {
  better: Better
  habit: Habit
  /** How many guesses came before it. */
  index: number
}

interface Choice {
  rules: Rules
  clues: Clue[]
  guess: string
  better: string
  turn: TurnFigures
}

/** With fewer candidates, a doubled letter is an attempt at one of them and no wasted question. */
const EXPLORING_FROM = 10

/** A good probe often has to do the same, so it is held against the player only where the better guess doesn't. */
function onlyPlayer({ guess, better }: Choice, does: (tiles: string[]) => boolean): boolean {
  return does(spell(guess)) && !does(spell(better))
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
  guessedTooSoon: ({ rules, clues, better, turn }) => turn.fits && !fits(rules, better, clues),
  ruledOutGuess: ({ rules, clues, better, turn }) => !turn.fits && fits(rules, better, clues),
  weakSplit: () => true,
}

export function habitIn(choice: Choice): Habit {
  return HABITS.find((habit) => SIGNS[habit](choice)) ?? 'weakSplit'
}

export function slipsOf({ rules, secret, guesses, turns }: JudgedPlay): Slip[] {
  return turns.flatMap((turn, index) => {
    const { better } = turn
    if (!better) return []
    const clues = guesses.slice(0, index).map((guess) => clueFor(rules, secret, guess))
    const choice = { rules, clues, guess: guesses[index], better: better.guess, turn }
    return [{ ...turn, better, index, habit: habitIn(choice) }]
  })
}

export interface DatedPlay extends JudgedPlay {
  id: string
  day: Day
}

/** A guess that shows a habit. */
export interface Example {
  id: string
  rules: DatedPlay['rules']
  day: Day
  index: number
  guess: string
  better: string
}

/** The share of games with the habit, in the earlier and in the later half of them. */
export interface Change {
  direction: 'better' | 'worse' | 'steady'
  earlier: number
  later: number
}

export interface HabitReport {
  habit: Habit
  /** The share of games that show it. */
  share: number
  /** What it adds to a game's guesses and to its chance of being lost, over all games. */
  guesses: number
  risk: number
  /** Missing while there are too few games to halve. */
  change?: Change
  /** The latest first. */
  examples: Example[]
}

/** With fewer games, a slip or two would pass for a habit. */
export const FEWEST_GAMES = 10
const HABITUAL = { games: 3, share: 0.05 }
const MOST_NAMED = 3
const MOST_EXAMPLES = 3
/** Chance alone moves a share by this many standard errors one time in twenty. */
const CLEAR_CHANGE = 1.96

interface Game {
  play: DatedPlay
  slips: Slip[]
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
const shareOf = (games: readonly Game[]): number =>
  games.filter(({ slips }) => slips.length > 0).length / games.length

function changeOf(games: readonly Game[]): Change | undefined {
  if (games.length < 2 * FEWEST_GAMES) return undefined
  const [half, overall] = [Math.floor(games.length / 2), shareOf(games)]
  const [earlier, later] = [shareOf(games.slice(0, half)), shareOf(games.slice(half))]
  const isClear = Math.abs(later - earlier) > CLEAR_CHANGE * Math.sqrt((2 * overall * (1 - overall)) / half)
  return { direction: isClear ? (later < earlier ? 'better' : 'worse') : 'steady', earlier, later }
}

function exampleOf({ play: { id, rules, day, guesses }, slips: [{ index, better }] }: Game): Example {
  return { id, rules, day, index, guess: guesses[index], better: better.guess }
}

/** What a slip gave up, in guesses. */
export function costOf({ risk, better }: Slip): number {
  return better.extraGuesses + riskCost(risk, better.risk)
}

function reportOn(habit: Habit, all: readonly Game[]): { report: HabitReport; cost: number }[] {
  const games = all.map(({ play, slips }) => ({ play, slips: slips.filter((slip) => slip.habit === habit) }))
  const [showing, share] = [games.filter(({ slips }) => slips.length > 0), shareOf(games)]
  if (showing.length < HABITUAL.games || share < HABITUAL.share) return []
  const mean = (of: (slip: Slip) => number): number =>
    sum(showing.flatMap(({ slips }) => slips.map(of))) / games.length
  const costs = {
    guesses: mean((slip) => slip.better.extraGuesses),
    risk: mean((slip) => Math.max(0, slip.risk - slip.better.risk)),
  }
  const examples = showing.slice(-MOST_EXAMPLES).reverse().map(exampleOf)
  return [{ report: { habit, share, ...costs, change: changeOf(games), examples }, cost: mean(costOf) }]
}

/** The costliest habits, costliest first, and the commonest. `plays` go from old to new. `null` if they are too few to tell. */
export function habitsOf(plays: readonly DatedPlay[]): HabitReport[] | null {
  if (plays.length < FEWEST_GAMES) return null
  const games = plays.map((play) => ({ play, slips: slipsOf(play) }))
  const found = HABITS.flatMap((habit) => reportOn(habit, games)).sort((a, b) => b.cost - a.cost)
  const highest = Math.max(...found.map(({ report }) => report.share))
  return found.map(({ report }) => report).filter(({ share }, rank) => rank < MOST_NAMED || share === highest)
}
