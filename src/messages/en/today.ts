import type { Milestone, MonthInReview } from '../../domain/stats/daily-news'
import { mean } from '../numbers'
import { worded } from '../wording'
import { counted, guesses } from './grammar'

export const today = {
  title: 'Today',
  choose: 'Choose dailies…',
  following: 'The dailies that you follow',
  progress: 'Your day',
  dailiesDone: (done: number, total: number): string =>
    `${done} of ${counted(total, 'daily', 'dailies')} played`,
  noneFollowed: 'You follow no daily',
  follow: 'Follow a daily',
  followHelp: 'It waits here each morning, with its streak.',
  allDone: 'All done for today!',
  next: (name: string): string => `Next: ${name}`,
  notPlayed: 'Not played yet',
  underWay: (turns: number): string => `${guesses(turns)} so far`,
  streak: (days: number): string => `${counted(days, 'day')} in a row`,
  bestStreak: (days: number): string => `Your best: ${counted(days, 'day')} in a row`,
  yesterday: 'Yesterday',
  milestone: worded<Milestone>({
    roundStreak: ({ days }) => `${counted(days, 'day')} in a row!`,
    longestStreak: ({ days }) => `Your longest streak yet: ${counted(days, 'day')}!`,
    fewestGuesses: (best) => `Your best daily yet: ${guesses(best.guesses)}!`,
  }),
  lookBack: (month: string): string => `Looking back on ${month}`,
  monthLine: ({ played, won, average, bestStreak }: MonthInReview): string =>
    [
      `${won} of ${played} solved`,
      average !== null && `${mean(average)} guesses on average`,
      bestStreak > 1 && `${bestStreak} days in a row`,
    ]
      .filter(Boolean)
      .join(', '),
  shareMonth: 'Copy the month',
  week: 'The last seven days',
  play: 'Play',
  seeResult: 'See the result',
  drills: 'Drills',
  drillsDone: (done: number, total: number): string => `${done} of ${total} done`,
  startDrills: 'Do the drills',
  seeDrills: 'See the drills',
  share: 'Copy the day',
  withSkill: 'With skill and luck',
}
