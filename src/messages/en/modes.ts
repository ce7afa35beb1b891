import type { DayState } from '../../bridge/calls/play'
import { counted, guesses } from './grammar'

export const archive = {
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayState(state: DayState | undefined): string {
    if (!state?.outcome) return state ? 'in progress' : 'not played'
    return state.outcome === 'won' ? `won in ${guesses(state.turns)}` : 'lost'
  },
  summary: (won: number, days: number): string => `${won} of ${days} solved`,
  help: 'Past puzzles count as played, but don’t restore a day streak.',
}

export const challenge = {
  haveCode: 'Play a friend’s challenge',
  code: 'Challenge code',
  codeHelp: 'Paste the code, or the whole message.',
  openCode: 'Play',
  makeCode: 'Challenge a friend',
  secret: 'Secret',
  secretHelp: 'Choose the secret. It stays hidden as you type.',
  secretsHelp: (count: number): string =>
    `Choose ${count} different words, with commas between them. They stay hidden as you type.`,
  showSecret: 'Show what I typed',
  create: 'Make a code',
  yourCode: 'Your code',
  about: 'The code holds the secret and the rules, so any friend with Full Count can play it offline.',
  playHere: 'Play it here',
  copy: 'Copy challenge',
  invitation: (code: string): string => `Can you solve my Full Count puzzle? ${code}`,
}

export const duel = {
  help: 'You each hide a secret and guess in turn. Both get equal turns, so a draw is possible.',
  opponent: 'Opponent',
  levelHelp: { rookie: 'Makes mistakes.', regular: 'Never wastes a clue.', ace: 'Plays like the coach.' },
  person: 'Someone here',
  personHelp: 'Two people at this computer. The app scores every guess.',
  hiding: 'Your number',
  typeNumber: 'Type it in',
  typeNumberHelp: 'The app answers for you. The computer never sees your number.',
  keepInHead: 'Keep it in my head',
  keepInHeadHelp: 'You answer each of the computer’s guesses yourself.',
  yourName: 'Your name',
  rivalsName: 'Your rival’s name',
  hideSecrets: 'Hide the secrets',
  secretOf: (name: string): string => `${name}’s secret`,
  lookAway: (name: string): string => `${name}, look away. It stays hidden until the end.`,
  next: 'Next',
  back: 'Back',
  start: 'Start the duel',
  pair: (player: string, rival: string): string => `${player} against ${rival}`,
  matchup: 'Head to head',
  duelsSoFar: (played: number, drawn: number): string =>
    played ? `${counted(played, 'duel')} so far${drawn ? `, ${drawn} drawn` : ''}` : 'Your first duel',

  you: 'You',
  computer: 'Computer',
  chasing: (secret: string): string => `Your number ${secret}`,
  toMove: (name: string): string => `${name}’s turn`,
  lastChance: (name: string): string => `${name} has one guess to draw level.`,
  score: (name: string, won: number, lost: number, rival: string, drawn: number): string =>
    `${name} ${won} : ${lost} ${rival}${drawn ? `, ${drawn} drawn` : ''}`,
  givesUp: (name: string): string => `Does ${name} give up?`,
  thinking: 'Thinking…',
  computerGuessed: (guess: string): string => `The computer guesses ${guess}`,
  howClose: 'How close is it to your number?',
  earlierAnswers: 'Correct an earlier answer',
  correct: (guess: string, count: string): string => `Correct ${guess}: ${count}`,
  correcting: (guess: string): string => `What is the right answer to ${guess}?`,
  goesBack: 'The computer goes on from there. Your own guesses stay.',
  redrawn: 'You have seen the computer’s number, so it is drawn again from those that fit your clues.',
  takeBack: 'Take back my last answer',
  askNumber: 'Type your number to find the wrong answers. The computer won’t see it.',
  findWrong: 'Check my answers',
  wrongAnswer: (guess: string, given: string, right: string): string =>
    `${guess} is “${right}”, not “${given}”.`,
  putRight: (guess: string): string => `Correct the answer to ${guess}`,
  revealNumber: 'Now say what your number was, and your answers will be checked.',
  allRight: 'All your answers were right, so the result stands.',
  found: 'You found the number! The computer still gets its turn.',
  noneWrong: 'Your answers so far are all right for this number.',

  result: { won: 'You win the duel!', drawn: 'The duel is a draw', lost: 'The computer wins' },
  wins: (name: string): string => `${name} wins!`,
  gaveUp: (name: string): string => `${name} gave up.`,
  nobodyFound: 'Neither side found the secret in time.',
  corrected: 'An answer was corrected.',
  rematch: 'Rematch',
  begins: (name: string): string => `${name} begins.`,
}
