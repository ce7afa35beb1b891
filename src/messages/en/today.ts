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
  streak: (days: number): string => (days > 0 ? `${counted(days, 'day')} in a row` : 'No streak yet'),
  week: 'The last seven days',
  play: 'Play',
  seeResult: 'See the result',
  drills: 'Drills',
  drillsHelp: 'A few positions to think through, a minute each.',
  drillKind: {
    deduce: 'What do the rows prove?',
    finish: 'Find the one that fits',
    probe: 'Tell alike ones apart',
  },
  drillsDone: (done: number, total: number): string => `${done} of ${total} done`,
  startDrills: 'Do the drills',
  seeDrills: 'See the drills',
  share: 'Copy the day',
  withSkill: 'With skill and luck',
}
