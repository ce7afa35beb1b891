import type { Day } from '../../days'
import { costOf } from '../review/verdict'
import { HABITS, type Habit } from './habit'
import { slipsOf, type JudgedPlay, type Slip } from './slips'

export interface DatedPlay extends JudgedPlay {
  id: string
  day: Day
}

/** A guess that shows a habit. */
export interface Example {
  id: string
  day: Day
  index: number
  guess: string
  best: string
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

function exampleOf({ play: { id, day, guesses }, slips: [{ index, best }] }: Game): Example {
  return { id, day, index, guess: guesses[index], best: best ?? '' }
}

function reportOn(habit: Habit, all: readonly Game[]): { report: HabitReport; cost: number }[] {
  const games = all.map(({ play, slips }) => ({ play, slips: slips.filter((slip) => slip.habit === habit) }))
  const [showing, share] = [games.filter(({ slips }) => slips.length > 0), shareOf(games)]
  if (showing.length < HABITUAL.games || share < HABITUAL.share) return []
  const mean = (of: (slip: Slip) => number): number =>
    sum(showing.flatMap(({ slips }) => slips.map(of))) / games.length
  const costs = {
    guesses: mean((slip) => slip.extraGuesses),
    risk: mean((slip) => Math.max(0, slip.risk - slip.bestRisk)),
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
