import type { CoachProblem } from '../../bridge/calls/coach'
import type { Lesson, Test, Verdict } from '../../domain/coach/types'
import { capitals, grouped, worded, type Wording } from '../wording'
import { oneIn, slowness } from '../numbers'
import { are, counted, listed, number, ordinal, rowsNamed, tiles } from './grammar'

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

const A_SLIP: Partial<Record<Verdict, string>> = {
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
}

function odds(risk: number): string {
  const share = oneIn(risk)
  return share ? `${share.count} in ${grouped(share.of)}` : 'nearly certain'
}

const have = (count: number): string => (count === 1 ? 'has' : 'have')

function worthTesting({ guess, tests, among }: { guess: string; tests: Test[]; among: number }): string {
  const [{ tile, place, having }] = tests
  const of = `of the ${grouped(among)} candidates`
  if (place)
    return `${capitals(guess)} tries ${capitals(tile)} ${ordinal(place)}, where ${grouped(having)} ${of} ${have(having)} it.`
  if (tests.length === 1)
    return `${capitals(guess)} tests ${capitals(tile)}, which ${grouped(having)} ${of} ${have(having)}.`
  const counts = tests.map(
    (test, at) =>
      `${grouped(test.having)} ${at > 0 ? '' : `${of} `}${have(test.having)} ${capitals(test.tile)}`,
  )
  return `${capitals(guess)} tests ${tiles(tests.map(({ tile }) => tile))}: ${listed(counts)}.`
}

function toldApart({
  guess,
  tiles: tested,
  groups,
  largest,
  among,
  fewerGroups,
}: Lesson & { code: 'toldApart' }): string {
  const head = `${capitals(guess)} ${tested.length > 0 ? `tests ${tiles(tested)}, and ` : ''}`
  if (largest === 1)
    return `${head}tells ${among === 2 ? 'the two' : `all ${grouped(among)}`} candidates apart.`
  const beside = fewerGroups
    ? `, where this guess makes ${grouped(fewerGroups)}`
    : `, and leaves ${grouped(largest)} at most`
  return `${head}sorts the ${grouped(among)} candidates into ${grouped(groups)} groups${tested.length > 0 && !fewerGroups ? '' : beside}.`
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
    meaning: 'What does it mean?',
  },
  askBriefly: {
    count: 'How many',
    candidates: 'Which',
    nudge: 'Nudge',
    guess: 'Best guess',
    meaning: 'What does it mean?',
  },
  means: 'It means:',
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
    skill: 'How sound the guesses after the opening were, judged only on what could be known. From 0 to 100.',
    luck: 'How kind the feedback was, from 0 to 100. 50 is ordinary.',
  },
  wonAgainstOdds: (guess: string): string => `${guess} won, though the odds favoured another guess.`,
  turnedAt: (turn: number, guess: string, verdict: Verdict): string =>
    `It turned at guess ${turn}: ${guess} was ${A_SLIP[verdict]}.`,
  noSlip: (guess: string, isGreat: boolean, isWon: boolean): string =>
    `${isWon ? 'Well played, without a slip!' : 'You played without a slip.'} ${guess} was ${isGreat ? 'a great guess' : 'your best guess'}.`,
  kindWord: (isWon: boolean, clever?: string): string =>
    clever
      ? `${clever} was a clever guess${isWon ? '' : ', so keep going'}!`
      : isWon
        ? 'You kept thinking until you found it!'
        : 'That was a tricky one, and the next may be yours!',
  firstTry: 'Found with the very first guess!',
  nothingToJudge: 'No guess to judge.',
  rareAnswer: 'The answer was a rare word.',
  helped: 'Played with the coach’s help.',
  /** `null` stands for a loss. */
  score: (you: number | null, coach: number | null): string =>
    `You ${you ?? 'lost'}, coach ${coach ?? 'lost'}`,
  showLine: 'See how the coach played it',
  reviewing: (reviewed: number, total: number): string =>
    `The coach has been through ${grouped(reviewed)} of ${counted(total, 'game')}.`,

  verdict: { best: 'Best', good: 'Good', inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  great: 'Great',
  cost: (extraGuesses: number, better: string): string =>
    `${capitalised(SLOWER[slowness(extraGuesses) ?? 'hair'])} than ${better}.`,
  estimate: 'This is an estimate.',
  onBoard: (board: number, said: string): string => `Board ${board}: ${said}`,
  sameAsCoach: 'The coach’s own choice.',
  asGoodAs: (best: string): string => `As good as the coach’s ${best}.`,
  aheadOfPar: 'Well ahead of an ordinary guess.',
  sound: 'A sound guess.',
  risk: (risk: number, better: string, bettersRisk: number): string =>
    `It made the chance of losing ${odds(risk)}${bettersRisk > 0 ? `, against ${odds(bettersRisk)} with ${better}` : `, where ${better} left time for every candidate`}.`,
  sharedRisk: (risk: number): string => `Even at best, the chance of losing was ${odds(risk)}.`,
  lesson: worded<Lesson>({
    anyOpening: 'Every opening is as good as any other, so this one isn’t scored.',
    onlyRareWords: 'Only uncommon words were left, and nobody is blamed for missing those.',
    learnedNothing: 'Every candidate would have answered it alike, so it could tell you nothing.',
    beatCoach: 'Better than the coach’s own guess. Well played!',
    escapedTrap: 'Trying the candidates one by one could have lost the game.',
    missedCertainWin: ({ guess }) => `Only ${capitals(guess)} was left, so the win was there to take.`,
    missedLikeliest: ({ guess }) => `${capitals(guess)} was the likeliest word left.`,
    likelierWord: ({ guess }) => `${capitals(guess)} was a likelier answer.`,
    idea: ({ guess }) => `The coach’s idea was ${capitals(guess)}.`,
    foundRareWord: 'Only uncommon words were left, and you found one that fits.',
    candidateWasBetter: ({ guess, among }) =>
      `With only ${grouped(among)} left, ${capitals(guess)} might have won at once.`,
    riskedLoss: ({ among, turns }) =>
      `With ${counted(among, 'candidate')} and ${number(turns)} turns left, telling them apart came first.`,
    countKnown: ({ tiles: group, count, rows }) =>
      `${capitalised(rowsNamed(rows))} already show${rows.length === 1 ? 's' : ''} that ${count > 0 ? `exactly ${number(count)}` : 'none'} of ${tiles(group)} ${are(count || 1)} in.`,
    reusedAbsentTile: ({ tile, row }) => `It uses ${capitals(tile)}, which row ${row} had ruled out.`,
    samePlace: ({ tile, row }) => `It puts ${capitals(tile)} in a place that row ${row} had ruled out.`,
    ignoredClue: ({ row }) => `It doesn’t fit row ${row}, so it couldn’t win.`,
    doubledTile: ({ tile }) =>
      `The second ${capitals(tile)} takes a place that could have tested something new.`,
    rareTile: ({ tile, having, among }) =>
      `It spends a place on ${capitals(tile)}, which ${having > 0 ? `only ${grouped(having)}` : 'none'} of the ${grouped(among)} candidates ${have(having || 1)}.`,
    settledTiles: ({ tiles: known }) => `Repeating ${tiles(known)} asks what you knew already.`,
    leftTogether: ({ words }) => `It can’t tell ${tiles(words)} apart.`,
    crowded: ({ largest, among }) =>
      `${grouped(largest)} of the ${grouped(among)} candidates would all answer it alike.`,
    worthTesting,
    toldApart,
    boardHadOneWord: ({ board, guess }) =>
      `Board ${board} had only ${capitals(guess)} left, which would have cost no miss.`,
    mightSolveBoard: ({ board, guess }) => `${capitals(guess)} had a better chance to solve board ${board}.`,
    weakOnBoard: ({ board }) => `The difference is greatest on board ${board}.`,
    acrossBoards: ({ groups, among }) =>
      `It sorts the ${grouped(among)} candidates of the open boards into ${grouped(groups)} groups.`,
    leftHiding: ({ guess, left, playersLeft }) =>
      `It left ${counted(playersLeft, 'candidate')} to hide among, where ${capitals(guess)} would have left ${grouped(left)}.`,
    luckyGuess: ({ odds }) => `A lucky hit: the chance was about 1 in ${grouped(odds)}.`,
  }),
}

export const coachProblems: Wording<CoachProblem> = {
  dayToCome: 'That day is still to come.',
  answerDoesNotFit: 'That answer wouldn’t have given these rows.',
  noMeaning: 'The word list has no meaning for this word.',
  noSecretFits: 'No secret fits all of these clues.',
}
