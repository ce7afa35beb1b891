import type { CoachProblem } from '../../bridge/calls/coach'
import type { Judgement, Lesson } from '../../domain/coach/types'
import { capitals, grouped, worded, type Wording } from '../wording'
import { oneIn, slowness } from '../numbers'
import { counted } from './grammar'

const SLOWER = {
  hair: 'a shade slower',
  tenth: 'about a tenth of a guess slower',
  quarter: 'about a quarter of a guess slower',
  third: 'about a third of a guess slower',
  half: 'about half a guess slower',
  twoThirds: 'about two thirds of a guess slower',
  whole: 'about a whole guess slower',
  more: 'more than a whole guess slower',
}

function odds(risk: number): string {
  if (risk > 0.999) return 'certain'
  const share = oneIn(risk)
  return share ? `${share.count} in ${grouped(share.of)}` : 'almost certain'
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1)
}

export const coach = {
  title: 'Coach',
  offer: 'Asking marks this game “with help”.',
  ask: {
    count: 'How many are left?',
    candidates: 'Which are left?',
    nudge: 'Give me a nudge',
    guess: 'Show the best guess',
  },
  askBriefly: { count: 'How many', candidates: 'Which', nudge: 'Nudge', guess: 'Best guess' },
  working: 'The coach is thinking…',
  remaining: (count: number): string =>
    count === 1 ? 'Only 1 candidate is left.' : `${grouped(count)} candidates are left.`,
  onlyRare: (count: number): string =>
    count === 0
      ? 'No word of this list fits all of these clues.'
      : `No familiar word fits any more. ${counted(count, 'rare word')} ${count === 1 ? 'does' : 'do'}, and the coach doesn’t name those.`,
  candidates: 'Candidates',
  andMore: (count: number): string => `and ${grouped(count)} more`,
  earlierNudges: (count: number): string => counted(count, 'earlier nudge'),
  showRows: 'Light its rows',
  best: (guess: string, expected: string, exact: boolean): string =>
    `Best guess: ${capitals(guess)}. Guesses to go with it, on average: ${expected}${exact ? '' : ' (an estimate)'}.`,
  advice: (guess: string, expected: string, exact: boolean): string =>
    `Best guess: ${guess}, with ${exact ? '' : 'about '}${expected} guesses to go on average.`,
  noBest: 'Only rare words are left, and the coach has no familiar one to advise.',

  review: 'Review',
  reviewOf: (name: string): string => `Review: ${name}`,
  skill: 'Skill',
  luck: 'Luck',
  method: {
    skill: 'How close the guesses came to the best ones, judged only on what could be known. From 0 to 100.',
    luck: 'How kind the feedback was, from 0 to 100. 50 is ordinary.',
  },
  wonAgainstOdds: (guess: string): string => `${guess} won, but the odds favoured another guess.`,
  turnedAt: (turn: number, guess: string): string => `It turned at guess ${turn}, ${guess}`,
  noSlip: 'Played without a slip',
  nothingToJudge: 'No guess to judge',
  reviewing: (reviewed: number, total: number): string =>
    `The coach has been through ${grouped(reviewed)} of ${counted(total, 'game')}.`,

  verdict: { best: 'Best', good: 'Good', inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  /** What a guess adds to the mean number of guesses. `best` is the coach's. */
  cost: ({ extraGuesses }: Judgement, best: string): string => {
    const slower = slowness(extraGuesses)
    return slower ? `${capitalised(SLOWER[slower])} than ${best}.` : `As quick as the coach’s ${best}.`
  },
  sameAsCoach: 'The coach’s own choice.',
  risk: ({ risk, bestRisk }: Judgement, best: string): string =>
    `${capitalised(odds(risk))} to lose, where ${best} was ${bestRisk > 0 ? odds(bestRisk) : 'safe'}.`,
  sharedRisk: ({ risk }: Judgement): string => `${capitalised(odds(risk))} to lose from here, even at best.`,
  lesson: worded<Lesson>({
    anyOpening: 'Every opening is as good as any other, so this one isn’t scored.',
    onlyRareWords: 'Only rare words were left, and nobody is blamed for not knowing those.',
    learnedNothing: 'This guess could tell you nothing new.',
    beatCoach: 'Better than the coach’s own guess. Well played!',
    missedCertainWin: ({ guess }) => `Only ${capitals(guess)} was left, so the win was there to take.`,
    riskedLoss: 'Too many candidates were left for the turns in hand, so telling them apart came first.',
    probeWasBetter: ({ guess }) =>
      `${capitals(guess)} can’t be the secret, but it tells the candidates apart better.`,
    candidateWasBetter: ({ guess }) => `${capitals(guess)} tells you enough, and might have won at once.`,
    betterSplit: ({ guess, worstCase, playersWorstCase }) =>
      `${capitals(guess)} leaves at most ${counted(worstCase, 'candidate')}; this guess could leave ${grouped(playersWorstCase)}.`,
    reusedAbsentTile: ({ tile, turn }) =>
      `It spends a place on ${capitals(tile)}, which row ${turn} had ruled out.`,
    ignoredClue: ({ turn }) => `Row ${turn} had already ruled this out.`,
    luckyGuess: ({ odds }) => `A lucky hit: the chance was 1 in ${grouped(odds)}.`,
  }),
}

export const coachProblems: Wording<CoachProblem> = {
  noSecretFits: 'No secret fits all of these clues.',
}
