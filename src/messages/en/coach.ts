import type { CoachProblem } from '../../bridge/calls/coach'
import type { Lesson, Nudge } from '../../domain/coach/reports'
import { capitals, grouped, worded, type Wording } from '../wording'
import { counted } from './grammar'
import { refusal } from './refusals'

export const coach = {
  title: 'Coach',
  offer: 'Asking marks this game “with help”.',
  ask: { remaining: 'How many are left?', nudge: 'Give me a nudge', guess: 'Show the best guess' },
  working: 'The coach is thinking…',
  remaining: (count: number): string =>
    count === 1 ? 'Only 1 candidate is left.' : `${grouped(count)} candidates are left.`,
  nudge: worded<Nudge>({
    tryTiles: ({ tiles }) => `Try a guess with ${tiles.map((tile) => capitals(tile)).join(' and ')}.`,
    tileInPlace: ({ tile, place }) => `Try ${capitals(tile)} in place ${place}.`,
    tileInSecret: ({ tile }) => `${capitals(tile)} is in the secret.`,
    anyOpening: 'Every opening is as good as any other.',
  }),
  best: (guess: string, expected: string, exact: boolean): string =>
    `Best guess: ${capitals(guess)}. Guesses to go with it, on average: ${expected}${exact ? '' : ' (an estimate)'}.`,

  review: 'Review',
  guess: 'Your guess',
  candidates: 'Candidates',
  narrowed: (before: number, after: number): string => `${grouped(before)} → ${grouped(after)}`,
  coachsGuess: 'Coach’s guess',
  overall: 'Overall',
  cost: 'Extra guesses',
  skill: 'Skill',
  luck: 'Luck',
  coachsPlay: 'How the coach would have solved it',
  method:
    'Skill is how close a guess came to the best one, judged only on what you could know. Luck is how kind its feedback was; 50 is ordinary.',
  estimate: 'Figures marked ≈ are estimates: the search was cut short.',
  lesson: worded<Lesson>({
    ignoredClue: ({ turn, broken }) =>
      `Guess ${turn} had already ruled this out.${broken ? ` ${refusal(broken)}` : ''}`,
    learnedNothing: 'This guess could tell you nothing new.',
    missedCertainWin: 'Only one candidate was left, so the win was there to take.',
    probeWasBetter: ({ guess }) =>
      `${capitals(guess)} can’t be the secret, but it tells the candidates apart better.`,
    candidateWasBetter: ({ guess }) => `${capitals(guess)} tells you enough, and might have won at once.`,
    betterSplit: ({ guess, worstCase, playersWorstCase }) =>
      `${capitals(guess)} leaves at most ${counted(worstCase, 'candidate')}; yours could leave ${grouped(playersWorstCase)}.`,
    luckyGuess: ({ odds }) => `A lucky hit: the chance was 1 in ${grouped(odds)}.`,
    beatCoach: 'Better than the coach’s own guess. Well played!',
  }),
}

export const coachProblems: Wording<CoachProblem> = {
  noSecretFits: 'No secret fits all of these clues.',
}
