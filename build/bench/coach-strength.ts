import type { Mark } from '../../src/domain/clues/marks'
import { advise, duelGuess, type Pool, type Setting } from '../../src/domain/coach'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { BUNDLED_LISTS } from '../../src/domain/lists/bundled'
import { DUEL_LEVELS } from '../../src/domain/play/modes'
import { bundledStock, settingOf, valueOf, wordRules } from '../../src/testing/coach'
import { answerSettings, familiarSettings } from '../coach/games'
import { coachOf, playEach, type Player, type Tally } from '../coach/play'
import { readWords, seededChance, type CoachOptions } from './coach-timing'

/** Least totals on the benchmark lists from Alex Selby's solver, in normal and hard mode. */
const REFERENCES: [string, string, number, number | undefined][] = [
  ['crane', '-----', 735, 737],
  ['crane', '-YY-Y', 135, 147],
  ['adieu', '----Y', 523, 536],
  ['house', 'Y----', 186, 199],
  ['fight', '-GGGG', 19, undefined],
]

function figuresOf({ secrets, total, longest, lost }: Tally): string {
  return `${total} over ${secrets}, mean ${(total / secrets).toFixed(4)}, longest ${longest}, lost ${lost}`
}

function report(name: string, setting: Setting, optimum?: number, player: Player = coachOf(setting)): void {
  const tally = playEach(setting.rules, setting.pool.secrets, player)
  const gap = optimum
    ? `; optimum ${optimum}, +${((100 * (tally.total - optimum)) / optimum).toFixed(2)}%`
    : ''
  console.log(`  ${name}: ${figuresOf(tally)}${gap}`)
}

function reportPosition(setting: Setting, guess: string, marks: string, optimum?: number): string {
  const clue = { guess, feedback: { kind: 'marks' as const, marks: [...marks] as Mark[] } }
  const { expected, remaining, exact } = valueOf(advise({ ...setting, clues: [clue] }))
  return `${Math.round(expected * remaining)} ${exact ? 'proven' : 'unproven'} (optimum ${optimum ?? 'loses some'})`
}

function benchLists(pool: Pool): void {
  const [normal, hard] = (['normal', 'hard'] as const).map((level) => ({
    rules: wordRules('benchmark', level),
    pool,
  }))
  report('benchmark lists, from salet', normal, 7920, coachOf(normal, 'salet'))
  report('benchmark lists, hard, from salet', hard, 8122, coachOf(hard, 'salet'))
  for (const [guess, marks, least, leastIfHard] of REFERENCES) {
    const totals = [
      reportPosition(normal, guess, marks, least),
      reportPosition(hard, guess, marks, leastIfHard),
    ]
    console.log(`  ${guess}=${marks}: ${totals.join(', hard ')}`)
  }
}

function benchDuels(): void {
  const [classic, chance] = [settingOf(CLASSIC), seededChance()]
  for (const level of DUEL_LEVELS)
    report(`duel, ${level}`, classic, undefined, (clues) =>
      clues.length > 0 ? duelGuess({ ...classic, clues }, level, chance) : '123',
    )
}

function nameOf({ rules }: Setting): string {
  return Object.values(rules).slice(1).join(', ')
}

export function benchOptima({ answers, guesses }: CoachOptions): void {
  console.log('\nCoach: guesses to play every secret through the play loop, following every hint')
  report('3 digits', settingOf(CLASSIC), 2337)
  report('3 digits with 0', settingOf({ ...CLASSIC, zero: true }), 3575)
  report('4 digits with 0', settingOf({ ...CLASSIC, digits: 4, zero: true }), 26274)
  answerSettings('ko').forEach((setting, at) =>
    report(`the answers of ${nameOf(setting)}`, setting, [2666, 2673, 2674][at]),
  )
  benchDuels()
  if (!answers || !guesses) return console.log('  benchmark lists: skipped, as they were not given')
  benchLists({ secrets: readWords(answers), advisable: readWords(guesses) })
}

export function benchFairCoach(): void {
  console.log(
    '\nCoach: guesses to play every real answer, reasoning from the familiar words (target: none lost in normal mode)',
  )
  for (const setting of BUNDLED_LISTS.flatMap(familiarSettings)) {
    const tally = playEach(setting.rules, bundledStock(setting.rules).answers, coachOf(setting))
    console.log(`  ${nameOf(setting)}: ${figuresOf(tally)}`)
  }
}
