import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Mark } from '../../src/domain/clues/marks'
import { advise, duelGuess, type Advice, type Pool, type Setting } from '../../src/domain/coach'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { BUNDLED_LISTS } from '../../src/domain/lists/bundled'
import { DUEL_LEVELS } from '../../src/domain/play/modes'
import { bundledStock, settingOf, valueOf, wordRules } from '../../src/testing/coach'
import { answerSettings, familiarSettings } from '../coach/books'
import { coachOf, playEach, type Player, type Tally } from '../coach/play'
import { benchRealGames, benchStrengths } from './coach-people'
import { benchVariants } from './coach-variants'
import { HISTORY, WORKLOADS, type Times } from './coach-workloads'
import {
  outputOf,
  percentile,
  readWords,
  seededChance,
  standInCommand,
  standInTimes,
  timed,
  type CoachOptions,
} from './measure'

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

function benchOptima({ answers, guesses }: CoachOptions): void {
  console.log('\nCoach: guesses to play every secret through the play loop, following every hint')
  report('3 digits', settingOf(CLASSIC), 2337)
  report('3 digits with 0', settingOf({ ...CLASSIC, zero: true }), 3575)
  report('4 digits with 0', settingOf({ ...CLASSIC, digits: 4, zero: true }), 26274)
  report(
    '4 digits of 1–6 with repeats',
    settingOf({ ...CLASSIC, digits: 4, highest: 6, repeats: true }),
    5625,
  )
  answerSettings('ko').forEach((setting, at) =>
    report(`the answers of ${nameOf(setting)}`, setting, [2666, 2673, 2674][at]),
  )
  benchDuels()
  if (!answers || !guesses) return console.log('  benchmark lists: skipped, as they were not given')
  benchLists({ secrets: readWords(answers), advisable: readWords(guesses) })
}

function benchFairCoach(): void {
  console.log(
    '\nCoach: guesses to play every real answer, reasoning from the familiar words (target: none lost in normal mode)',
  )
  for (const setting of BUNDLED_LISTS.flatMap(familiarSettings)) {
    const tally = playEach(setting.rules, bundledStock(setting.rules).answers, coachOf(setting))
    console.log(`  ${nameOf(setting)}: ${figuresOf(tally)}`)
  }
}

interface Rival {
  name: string
  command: string
  /** The peer's time as a share of this command's. */
  share: number
}

const CLI = fileURLToPath(new URL('../../out/main/cli.cjs', import.meta.url))
const ROUNDS = 7
const PEER_TO_STAND_IN = 0.55

function rivalsOf(options: CoachOptions): Rival[] {
  const [{ answers, guesses, peer }, standIn] = [options, standInCommand(options)]
  return [
    peer && {
      name: 'peer at width 10',
      command: `${peer} -a "${guesses}" -h "${answers}" -w salet -n10`,
      share: 1,
    },
    standIn && { name: 'stand-in', command: standIn, share: PEER_TO_STAND_IN },
  ].filter((rival) => typeof rival === 'object')
}

/** The commands take turns, so that a noisy moment hits them alike. */
function medianTimes(commands: string[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    commands.map((command) => timed(() => outputOf(command))),
  )
  return commands.map((_, index) =>
    percentile(
      rounds.map((round) => round[index]),
      50,
    ),
  )
}

function benchPeer(options: CoachOptions): void {
  const { answers, guesses } = options
  console.log(`\nCoach: the whole process, from salet (median of ${ROUNDS})`)
  if (!answers || !guesses) return console.log('  skipped: it needs the benchmark lists')
  if (!existsSync(CLI)) return console.log('  skipped: it needs `npm run build`')
  const command = `"${process.execPath}" "${CLI}" coach word --words "${answers}" --guesses "${guesses}" --try salet --json`
  const { expected, remaining } = JSON.parse(outputOf(command)) as Advice
  const rivals = rivalsOf(options)
  const [ours, ...theirs] = medianTimes([command, ...rivals.map((rival) => rival.command)])
  console.log(`  full-count: ${ours.toFixed(0)} ms, for a total of ${Math.round(expected * remaining)}`)
  rivals.forEach(({ name, share }, index) => {
    const ratio = (ours / (theirs[index] * share)).toFixed(2)
    console.log(
      `  ${name}: ${theirs[index].toFixed(0)} ms; our time over the peer's is ${ratio} (target: 0.3)`,
    )
  })
}

const SCRIPT = fileURLToPath(new URL('coach-process.ts', import.meta.url))

function measured(workload: string): Times & { megabytes: number } {
  return JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', SCRIPT, workload], { encoding: 'utf8' }),
  )
}

function spreadOf(times: number[]): string {
  return [50, 95, 100].map((percent) => percentile(times, percent).toFixed(0)).join(' / ')
}

function sumOf(times: number[]): number {
  return times.reduce((sum, time) => sum + time, 0)
}

function benchSpeed(options: CoachOptions): void {
  console.log(
    "\nCoach: ms over a casual player's plays (median / 95th percentile / slowest), and memory's peak growth",
  )
  console.log(
    '  targets: up to four digits and on the bundled lists, a hint and a first verdict within 0.15 of the',
  )
  console.log('  stand-in at the 95th percentile; under 200 MB')
  const names = Object.keys(WORKLOADS).filter((name) => name !== HISTORY)
  const [earlier, runs, later] = [standInTimes(options), names.map(measured), standInTimes(options)]
  const unit = earlier.length > 0 ? percentile([...earlier, ...later], 50) : undefined
  const told = (times: number[]): string =>
    spreadOf(times) + (unit ? ` (${(percentile(times, 95) / unit).toFixed(3)})` : '')
  console.log(
    unit ? `  stand-in: ${unit.toFixed(0)} ms` : '  no ratios: they need the benchmark lists and --stand-in',
  )
  runs.forEach(({ hints, reviews, topGuesses, megabytes }, at) => {
    const verdicts = `first verdict ${told(reviews.map(([first]) => first))}, review ${spreadOf(reviews.map(sumOf))}`
    console.log(
      `  ${names[at]}: hint ${told(hints)}, ${verdicts}, top five ${spreadOf(topGuesses)}, ${megabytes.toFixed(0)} MB`,
    )
  })
}

function benchReviews(options: CoachOptions): void {
  const [earlier, { reviews, lines, megabytes }, later] = [
    standInTimes(options),
    measured(HISTORY),
    standInTimes(options),
  ]
  const total = sumOf([...reviews.flat(), ...lines])
  console.log(`\nCoach: reviewing ${reviews.length} plays of en, ${reviews.flat().length} guesses`)
  console.log(`  ${(total / 1000).toFixed(1)} s, and ${megabytes.toFixed(0)} MB`)
  if (earlier.length === 0) return console.log('  no ratio: it needs the benchmark lists and --stand-in')
  const unit = percentile([...earlier, ...later], 50)
  console.log(
    `  stand-in: ${unit.toFixed(0)} ms; the reviews take ${(total / unit).toFixed(1)} times as long (target: 60 at most)`,
  )
}

export function coachParts(options: CoachOptions): Record<string, () => void> {
  return {
    'coach-peer': () => benchPeer(options),
    'coach-speed': () => benchSpeed(options),
    'coach-reviews': () => benchReviews(options),
    'coach-optima': () => benchOptima(options),
    'coach-fair': benchFairCoach,
    'coach-variants': () => benchVariants(options),
    'coach-people': () => {
      benchRealGames(options)
      benchStrengths()
    },
  }
}
