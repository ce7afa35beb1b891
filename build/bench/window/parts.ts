import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { percentile } from '../measure'
import { writeBackup } from '../history-plays'
import { inPairs, median, printFigure, printRatio } from './figures'
import { inWindow, type Subject } from './launch'
import { watchAtRest } from './rest'
import { press, typeGuesses, type Delay } from './typing'

/** The program to run, and a folder that is removed afterwards. */
export interface Bench {
  electron: string
  scratch: string
}

const PAIRS = 15
/** The start-up ratio is too noisy for fewer. */
const START_PAIRS = 45
const LONG_HISTORIES = [10_000, 100_000]
const STATS_ROUNDS = 5
/** Lets the screen before finish its animations. */
const PAUSE_MS = 1000
const STATS_MS = 300
/** A pause shorter than this passes for instant. */
const FREEZE_MS = 100

function fresh({ electron, scratch }: Bench, app: Subject['app']): Subject {
  return { electron, app, folder: mkdtempSync(join(scratch, `${app}-`)) }
}

function startUp(subject: Subject): Promise<number> {
  return inWindow(subject, (_launch, ms) => ms)
}

/** A folder that has been opened once, as on every start but the first. */
async function used(bench: Bench, app: Subject['app']): Promise<Subject> {
  const subject = fresh(bench, app)
  await startUp(subject)
  return subject
}

export async function benchStartUp(bench: Bench): Promise<void> {
  console.log(
    `From launch to the first answered guess, against a blank window's first key (${START_PAIRS} pairs)`,
  )
  const subjects: [Subject, Subject] = [await used(bench, 'ours'), await used(bench, 'blank')]
  printRatio('a later start', await inPairs(START_PAIRS, subjects, startUp), 'ms', 1.4)
  const firsts = await inPairs(START_PAIRS, ['ours', 'blank'] as const, (app) => startUp(fresh(bench, app)))
  printRatio('the very first start', firsts, 'ms')
  // Where there is no graphics card, the search for one delays both sides alike, and flatters the ratio.
  const inSoftware = (subject: Subject): Promise<number> =>
    startUp({ ...subject, switches: ['--disable-gpu'] })
  printRatio('a later start, both with --disable-gpu', await inPairs(START_PAIRS, subjects, inSoftware), 'ms')
}

export async function benchRest(bench: Bench): Promise<void> {
  console.log('At rest after a guess, all processes, against a blank window')
  const ours = await inWindow(await used(bench, 'ours'), watchAtRest)
  const blank = await inWindow(await used(bench, 'blank'), watchAtRest)
  printRatio('memory, resident', [[ours.residentMb, blank.residentMb]], 'MB', 1.25)
  if (ours.proportionalMb && blank.proportionalMb)
    printRatio('memory, shared pages counted once', [[ours.proportionalMb, blank.proportionalMb]], 'MB', 1.25)
  const shares = [ours, blank].map(({ cpuPercent }) => `${cpuPercent.toFixed(2)}%`).join(' against ')
  printFigure('CPU, of one core', shares, { text: 'at most 1%', isMet: ours.cpuPercent <= 1 })
}

function printDelays(name: string, delays: Delay[], most: number): void {
  const [times, inTime] = [delays.map(({ ms }) => ms), delays.filter(({ frames }) => frames <= most).length]
  const figure = `median ${median(times).toFixed(1)} ms, 95% ${percentile(times, 95).toFixed(1)} ms, ${inTime}/${delays.length} in time`
  printFigure(name, figure, { text: `95% by frame ${most}`, isMet: inTime >= 0.95 * delays.length })
}

export async function benchTyping(bench: Bench): Promise<void> {
  console.log('From a key going down until the page has changed')
  const [ours, blank] = [await used(bench, 'ours'), await used(bench, 'blank')]
  const [keys, answers, blankKeys]: Delay[][] = [[], [], []]
  for (let round = 0; round < 8; round++) {
    const typing = await inWindow(ours, typeGuesses)
    keys.push(...typing.keys)
    answers.push(...typing.answers)
    await inWindow(blank, async (launch) => {
      for (const key of '23456789') blankKeys.push(await press(launch, key))
    })
  }
  printDelays('a key in a blank window', blankKeys, 1)
  printDelays('a key', keys, 1)
  printDelays('a guess, saved and answered', answers, 2)
}

async function importInto(subject: Subject, backup: string, count: number): Promise<void> {
  writeBackup(backup, count)
  const { added, ms, gapMs, waitMs } = await inWindow(subject, async (launch) => {
    await launch.order({ pick: backup })
    return launch.probe<Record<'added' | 'ms' | 'gapMs' | 'waitMs', number>>('importBackup')
  })
  if (added !== count) throw new Error(`Only ${added} of ${count} plays were imported.`)
  printFigure('import', `${(ms / 1000).toFixed(1)} s`)
  for (const [name, pause] of Object.entries({ 'gap between frames': gapMs, 'wait for a call': waitMs }))
    printFigure(`longest ${name} meanwhile`, `${pause.toFixed(0)} ms`, {
      text: `at most ${FREEZE_MS} ms`,
      isMet: pause <= FREEZE_MS,
    })
}

async function compareWithEmpty(long: Subject, empty: Subject): Promise<void> {
  const pairs = await inPairs(PAIRS, [long, empty], (subject) =>
    inWindow(subject, async (launch, startUpMs) => {
      const { answers } = await typeGuesses(launch)
      return { startUpMs, guessMs: median(answers.map(({ ms }) => ms)) }
    }),
  )
  for (const [name, key] of [
    ['start-up', 'startUpMs'],
    ['a guess', 'guessMs'],
  ] as const) {
    // A first guess that wins leaves none to time.
    const whole = pairs.filter((pair) => pair.every((side) => side[key] !== undefined))
    printRatio(
      `${name}, against an empty history`,
      whole.map(([a, b]) => [a[key], b[key]]),
      'ms',
      1.1,
    )
  }
}

async function timeStats(subject: Subject): Promise<void> {
  const times = { 'first opened': [] as number[], 'opened again': [] as number[] }
  for (let round = 0; round < STATS_ROUNDS; round++)
    await inWindow(subject, async (launch) => {
      for (const list of Object.values(times)) {
        await sleep(PAUSE_MS)
        list.push(await launch.probe<number>('openStats'))
      }
    })
  for (const [name, list] of Object.entries(times)) {
    const target = { text: `about ${STATS_MS} ms`, isMet: median(list) <= 1.1 * STATS_MS }
    printFigure(`Stats drawn, when ${name}`, `${median(list).toFixed(0)} ms`, target)
  }
}

export async function benchLongHistory(bench: Bench): Promise<void> {
  for (const count of LONG_HISTORIES) {
    console.log(`The window with ${count.toLocaleString('en')} plays`)
    const long = fresh(bench, 'ours')
    await importInto(long, join(bench.scratch, 'backup.json'), count)
    await compareWithEmpty(long, await used(bench, 'ours'))
    await timeStats(long)
  }
}
