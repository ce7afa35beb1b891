import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { numbersOf } from '../../src/domain/games/baseball/numbers'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { codeFor } from '../../src/domain/sharing/challenge-code'
import { valueOf } from '../../src/testing/plays'
import { Server } from '../../src/testing/server'
import { percentile } from './measure'
import { measured, printRow } from './history'
import { writeBackup } from './history-plays'

const PLAYS = 5000
const ROUNDS = 10
const GUESSES_A_ROUND = 36
const GUESSES_A_PLAY = 6
const PAUSE_MS = 40
/** The review is well under way when the player comes to the board. */
const HEAD_START_MS = 2000

type Times = Record<'a guess' | 'a hint', number[]>

/** No play is finished, so that none of these gives the review more to do. */
async function play(server: Server, round: number, times: Times): Promise<void> {
  const numbers = numbersOf(CLASSIC)
  for (let at = round * GUESSES_A_ROUND; at < (round + 1) * GUESSES_A_ROUND; at++) {
    const secret = numbers[numbers.length - 1 - Math.floor(at / GUESSES_A_PLAY)]
    const board = await server.ask('openCode', { text: valueOf(codeFor({ rules: CLASSIC, secret })) })
    await sleep(PAUSE_MS)
    const start = performance.now()
    await server.play(board, numbers[at])
    const guessed = performance.now()
    await server.ask('hint', { id: board.id, wanted: 'guess' })
    times['a guess'].push(guessed - start)
    times['a hint'].push(performance.now() - guessed)
  }
}

/** One server runs at a time, so that the review's load falls only on its own. */
async function playRound(folder: string, round: number, times: Times): Promise<number> {
  const server = await Server.start(folder)
  try {
    await server.ask('reviewProgress', {})
    await sleep(HEAD_START_MS)
    await play(server, round, times)
    return (await server.ask('reviewProgress', {})).reviewed
  } finally {
    await server.stop('SIGKILL')
  }
}

export async function benchIdleReview(): Promise<void> {
  console.log('\nThe idle review. Target: it slows neither a guess nor a hint.')
  const scratch = mkdtempSync(join(tmpdir(), 'full-count-bench-'))
  try {
    const [empty, full] = ['empty', 'full'].map((name) => join(scratch, name))
    writeBackup(`${full}.json`, PLAYS)
    await measured('import', `${full}.json`, '--data', full)
    const [atRest, reviewing] = [empty, full].map((): Times => ({ 'a guess': [], 'a hint': [] }))
    let reviewed = 0
    for (let round = 0; round < ROUNDS; round++) {
      await playRound(empty, round, atRest)
      reviewed = await playRound(full, round, reviewing)
    }
    assert.ok(
      reviewed > 0 && reviewed < PLAYS,
      `The review must have work throughout, but did ${reviewed} plays`,
    )
    printRow(`ms, while ${reviewed} were reviewed`, ['at rest', 'reviewing', 'ratio'])
    for (const name of ['a guess', 'a hint'] as const)
      for (const rank of [50, 95]) {
        const [calm, busy] = [atRest, reviewing].map((times) => percentile(times[name], rank))
        printRow(
          `${name}, ${rank}th percentile`,
          [calm, busy, busy / calm].map((value) => value.toFixed(2)),
        )
      }
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
