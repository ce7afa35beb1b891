import { advise, duelGuess } from '../../src/domain/coach/answer-list-coach'
import type { Pool } from '../../src/domain/coach/reports'
import type { Mark } from '../../src/domain/clues/marks'
import { DUEL_LEVELS } from '../../src/domain/play/modes'
import { type Strictness } from '../../src/domain/clues/strictness'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { bundledGames, readWords, wordGame, type Game } from '../coach/games'
import { coachOf, playEverySecret, type Player } from '../coach/play'
import type { PeerOptions } from './coach-peer'
import { APP_EFFORT, seededChance } from './coach-timing'

/** Least totals on the benchmark lists from Alex Selby's solver, in normal and hard mode. */
const REFERENCES: [string, string, number, number | undefined][] = [
  ['crane', '-----', 735, 737],
  ['crane', '-YY-Y', 135, 147],
  ['adieu', '----Y', 523, 536],
  ['house', 'Y----', 186, 199],
  ['fight', '-GGGG', 19, undefined],
]

function report(
  name: string,
  game: Game,
  optimum?: number,
  player: Player = coachOf(game, APP_EFFORT),
): void {
  const { secrets, total, longest, lost } = playEverySecret(game, player)
  const gap = optimum ? `; optimum ${optimum}, +${((100 * (total - optimum)) / optimum).toFixed(2)}%` : ''
  console.log(
    `  ${name}: ${total} over ${secrets}, mean ${(total / secrets).toFixed(4)}, longest ${longest}, lost ${lost}${gap}`,
  )
}

function reportPosition(game: Game, guess: string, marks: string, optimum?: number): string {
  const advice = advise(
    { ...game, clues: [{ guess, feedback: { kind: 'marks', marks: [...marks] as Mark[] } }] },
    APP_EFFORT,
  )
  if (!advice.ok) return 'no secret fits'
  const { expected, remaining, exact } = advice.value
  return `${Math.round(expected * remaining)} ${exact ? 'proven' : 'unproven'} (optimum ${optimum ?? 'loses some'})`
}

function benchLists(pool: Pool): void {
  const [normal, hard] = (['normal', 'hard'] satisfies Strictness[]).map((level) =>
    wordGame('benchmark', level, pool),
  )
  report('benchmark lists, from salet', normal, 7920, coachOf(normal, APP_EFFORT, 'salet'))
  report('benchmark lists, own opening', normal, 7920)
  report('benchmark lists, hard, from salet', hard, 8122, coachOf(hard, APP_EFFORT, 'salet'))
  report('benchmark lists, hard, own opening', hard, 8122)
  for (const [guess, marks, least, leastIfHard] of REFERENCES) {
    const totals = [
      reportPosition(normal, guess, marks, least),
      reportPosition(hard, guess, marks, leastIfHard),
    ]
    console.log(`  ${guess}=${marks}: ${totals.join(', hard ')}`)
  }
}

function benchDuels(): void {
  const chance = seededChance()
  for (const level of DUEL_LEVELS)
    report(`duel, ${level}`, { rules: CLASSIC }, undefined, (clues) =>
      clues.length > 0 ? duelGuess(CLASSIC, clues, level, chance, APP_EFFORT) : '123',
    )
}

export function benchStrength({ answers, guesses }: PeerOptions): void {
  console.log('\nCoach: guesses to play every secret through the play loop, following every hint')
  report('3 digits', { rules: CLASSIC }, 2337)
  report('3 digits with 0', { rules: { ...CLASSIC, zero: true } }, 3575)
  report('4 digits with 0', { rules: { ...CLASSIC, digits: 4, zero: true } }, 26274)
  for (const game of [...bundledGames('en'), ...bundledGames('ko')])
    report(Object.values(game.rules).slice(1).join(', '), game)
  benchDuels()
  if (answers && guesses) benchLists({ secrets: readWords(answers), advisable: readWords(guesses) })
}
