import type { Feedback } from '../../domain/clues/marks'
import type { Habit } from '../../domain/coach/types'
import type { Change, Example, HabitReport } from '../../domain/coach/habits'
import type { Averages } from '../../domain/coach/progress'
import type { Outcome } from '../../domain/play/modes'
import { oneIn, percent, roughly } from '../numbers'
import { capitals, grouped } from '../wording'
import { counted } from './grammar'

/** What the player does, and what to do instead. */
const HABITS: Record<Habit, (kind: Feedback['kind']) => [string, string]> = {
  weakOpening: (kind) => [
    'open with a weak guess',
    kind === 'marks'
      ? 'Open with common letters, each of them once.'
      : 'Open with several different digits, and with none more than twice.',
  ],
  missedFinish: () => [
    'miss the only candidate left',
    'Before you ask again, see whether the rows already settle it.',
  ],
  reusedAbsent: (kind) => [
    kind === 'marks' ? 'reuse grey letters' : 'reuse digits that are out',
    'What is ruled out can tell you nothing more. Spend its place on something new.',
  ],
  samePlace: () => [
    'leave a yellow letter where it was',
    'Move a yellow letter each time, until it finds its place.',
  ],
  doubledTiles: (kind) =>
    kind === 'marks'
      ? ['double a letter too early', 'While many are left, a different letter in each place asks more.']
      : [
          'repeat a digit too early',
          'While many are left, another digit often asks more than a second copy.',
        ],
  guessedTooSoon: () => [
    'try for the win too soon',
    'With several alike left, first play a guess that tells them apart, even one that can’t win.',
  ],
  ruledOutGuess: () => [
    'play a guess that the rows rule out',
    'Check a guess against every row. One that fits might win at once.',
  ],
  weakSplit: () => [
    'leave too many candidates together',
    'Prefer the guess that different candidates would answer differently.',
  ],
}

function often(share: number): string {
  const odds = oneIn(share)
  if (!odds) return share === 1 ? 'in every game' : 'in nearly every game'
  return `in ${counted(odds.count, 'game')} of ${odds.of}`
}

export const progress = {
  you: 'Your average',
  coach: 'The coach’s average',
  withLosses: (rules: string, { lossCounts }: Averages): string => `${rules}; a loss counts as ${lossCounts}`,
  sameSecrets: (games: number): string =>
    `on the same ${games === 1 ? 'secret' : `${grouped(games)} secrets`}`,
  month: 'You : coach, this month',
  monthsScore: ({ won, drawn, lost }: Record<Outcome, number>): string =>
    `${grouped(won)} won, ${grouped(drawn)} drawn, ${grouped(lost)} lost`,
  skill: 'Skill',
  skillLine: 'Skill over time',
  reviewed: (reviewed: number, played: number): string =>
    reviewed < played
      ? `${grouped(reviewed)} of ${counted(played, 'game')} reviewed so far`
      : `over ${counted(played, 'game')}`,

  habits: 'What costs you most',
  tooFew: (needed: number): string =>
    `Too few games to tell. The coach needs ${grouped(needed)} more to see a pattern.`,
  stillReviewing: 'The coach is still going through your games.',
  noHabits: 'The coach finds no habit that costs you guesses. Well played!',
  costliest: 'Costliest',
  commonest: 'Commonest',
  habit: ({ habit, share, guesses, risk }: HabitReport, kind: Feedback['kind']): string =>
    `You ${HABITS[habit](kind)[0]} ${often(share)}: about ${roughly(guesses)} guesses a game${risk >= 0.005 ? `, and ${counted(Math.round(risk * 100), 'loss', 'losses')} in 100 games` : ''}.`,
  advice: (habit: Habit, kind: Feedback['kind']): string => HABITS[habit](kind)[1],
  change: (change?: Change): string => {
    if (!change) return 'Too few games yet to tell whether this is changing.'
    const said = { better: 'Getting better', worse: 'Getting worse', steady: 'No clear change' }[
      change.direction
    ]
    return `${said}: ${percent(change.earlier)} of your earlier games, ${percent(change.later)} of the later ones.`
  },
  examples: 'Games that show it',
  example: ({ guess, better }: Example, day: string): string =>
    `${day}: ${capitals(guess)} (better: ${capitals(better)})`,
  drill: 'Drill this',

  openings: 'Your openings',
  opening: 'Opening',
  worth: 'Beside the coach’s',
  extra: (guesses: number): string => (guesses < 0.005 ? 'as good' : `+${guesses.toFixed(2)} guesses`),
  coachsOpening: (guess: string): string =>
    `The coach opens with ${capitals(guess)}. The last column is what an opening costs with the best play after it, luck aside.`,
  equalOpenings: 'Every opening is worth the same here. Any difference is luck, or the play after it.',
}
