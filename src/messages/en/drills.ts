import type { DrillProblem, DrillRecord } from '../../bridge/calls/drills'
import type { Split } from '../../domain/coach/drills/marking'
import type { Count } from '../../domain/clues/marks'
import { capitals, grouped, type Wording } from '../wording'
import { counted } from './grammar'

const ORDINALS = ['1st', '2nd', '3rd']
const place = (choice: string): string => ORDINALS[Number(choice) - 1] ?? `${choice}th`

export const drills = {
  title: 'Drills',
  today: 'Today’s drills',
  extra: 'Extra drills',
  making: 'Setting up your drills…',
  none: 'No drill could be made for these rules without giving away a puzzle.',
  done: (done: number, total: number): string => `${done} of ${total} done`,
  numbered: (number: number, right?: boolean): string =>
    `Drill ${number}${right === undefined ? '' : right ? ', right' : ', missed'}`,
  rows: 'Rows',
  question: 'Question',
  kind: { deduce: 'Deduce', finish: 'Finish', probe: 'Probe' },
  fromMistake: (day: string, relabelled: boolean): string =>
    `From your game of ${day}${relabelled ? ', with other digits' : ''}.`,
  missedBefore: (relabelled: boolean): string =>
    `You missed this one before${relabelled ? ', with other digits' : ''}.`,
  deduce: {
    count: (tile: string): string => `What do these rows tell about ${capitals(tile)}?`,
    marks: (tile: string): string => `Where must ${capitals(tile)} be?`,
  },
  finish: 'Only one candidate fits these rows. Find it.',
  probe: (candidates: number, turns: number | null): string =>
    `${grouped(candidates)} candidates are left${turns === null ? '' : `, and ${counted(turns, 'guess', 'guesses')}`}. What do you play?`,
  method: 'How to go about it',
  methodSteps: {
    deduce: {
      count: [
        'Add each row’s strikes and balls: that many of its digits are in.',
        'Compare two rows that share digits. A change in the count comes from the digits that differ.',
        'Suppose an answer, and look for a row that it would break.',
      ],
      marks: [
        'A yellow letter is in the word, but not at that place.',
        'A place that holds a green letter is taken.',
        'Cross those places off, and see which is left.',
      ],
    },
    finish: {
      count: [
        'Settle which digits are in, from the rows with the fewest and the most hits.',
        'Then place them. In a row with no strike, every digit is at a wrong place.',
        'Check your number against each row.',
      ],
      marks: [
        'Keep the green letters, and list where each yellow one can still go.',
        'Fill the gaps from the keys that aren’t crossed out. A letter may come twice.',
        'Check your word against each row.',
      ],
    },
    probe: {
      count: [
        'Find the digits and places in which the candidates differ.',
        'Choose a guess that would get another count from each. It need not be one of them.',
        'Of two that split them equally well, play the one that could win.',
      ],
      marks: [
        'Find the letters in which the candidates differ.',
        'Think of one word with as many of those as you can. It need not be a candidate.',
        'Of two that split them equally well, play the one that could win.',
      ],
    },
  },
  candidates: 'Candidates',
  choice: (choice: string): string =>
    ({ out: 'It is out', in: 'It is in, place unknown' })[choice] ?? `It is ${place(choice)}`,
  type: 'Type your answer, then press Enter.',
  showSolution: 'Show the solution',

  right: 'Right!',
  wrong: 'Not this time.',
  shown: 'Here is the solution.',
  solution: (solution: string): string => `The solution: ${solution}`,
  alsoFits: (solution: string): string =>
    `Your word fits every clue. The coach had ${capitals(solution)} in mind.`,
  steps: 'How to work it out',
  eitherPlace: ([one, other]: string[]): string => `Its place is still open: both ${one} and ${other} fit.`,
  players: (guess: string): string => `Your ${capitals(guess)}`,
  coachs: (guess: string): string => `The coach’s ${capitals(guess)}`,
  split: ({ worstCase, extraGuesses, risk }: Split): string =>
    [
      worstCase === 1 ? 'tells them all apart' : `can leave ${grouped(worstCase)} together`,
      extraGuesses >= 0.05 && `is about ${extraGuesses.toFixed(1)} guesses slower`,
      risk >= 0.005 && `risks a loss (${Math.round(risk * 100)}%)`,
    ]
      .filter(Boolean)
      .join(', '),
  due: (day: string): string => `It comes back on ${day}.`,
  next: 'Next drill',
  allDone: (right: number, total: number): string => `That is the set: ${right} of ${total} right.`,
  backToToday: 'Back to today’s drills',
  more: 'More drills',
  record: ({ tried, right, returning }: DrillRecord): string =>
    tried === 0
      ? 'Drills have their own record, and count in no other figure.'
      : `So far: ${grouped(right)} of ${grouped(tried)} right${returning > 0 ? `, and ${grouped(returning)} to come back` : ''}.`,
}

export const lesson = {
  title: 'First lesson',
  offer: 'Take a two-minute lesson',
  about: 'One guided game, in two minutes. It isn’t recorded.',
  of: (rules: string): string => `Lesson: ${rules}`,
  leave: 'Leave the lesson',
  count: ({ strikes, balls }: Count): string =>
    [
      strikes > 0 &&
        `${counted(strikes, 'strike')}: ${counted(strikes, 'digit is', 'digits are')} right, and in the right place.`,
      balls > 0 &&
        `${counted(balls, 'ball')}: ${counted(balls, 'digit is', 'digits are')} in the number, but in another place.`,
      strikes + balls === 0
        ? 'Nothing: none of these digits is in the number. That tells you a lot.'
        : 'You aren’t told which.',
    ]
      .filter(Boolean)
      .join(' '),
  mark: {
    G: 'Right letter, right place',
    Y: 'In the word, in another place',
    '-': 'Not in the word',
  },
  begin: (guess: string): string => `Type ${capitals(guess)} and press Enter, or any guess of your own.`,
  goOn: (remaining: number, guess: string): string =>
    `${grouped(remaining)} candidates still fit. ${capitals(guess)} would tell them apart well: try it.`,
  finish: 'Now only one candidate fits every row. Can you find it?',
  showHow: 'Show me how',
  won: 'Solved! That is the whole game: ask, rule out, and name what is left.',
  lost: (secret: string): string => `The secret was ${capitals(secret)}. It comes with practice.`,
  play: 'Play a real game',
  again: 'Another lesson',
}

export const drillProblems: Wording<DrillProblem> = {
  noSuchDrill: 'This drill has given way to a newer set. Open Drills again.',
  noLesson: 'Every word of this list is a puzzle that you have yet to play, so a lesson would give one away.',
}
