import assert from 'node:assert/strict'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { numbersOf } from '../../src/domain/games/baseball/numbers'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import type { Chance } from '../../src/domain/play/selector'
import { openStore } from '../../src/services/store/open'
import { findPlay } from '../../src/services/store/plays'
import { closing, databasePath } from '../../src/services/store/store'
import { Server } from '../../src/testing/server'
import { copy } from '../tools/copy'

/** Kills a process that works in `folder`, and checks what is left. Says whether the work was cut short. */
export type Round = (folder: string, chance: Chance) => Promise<boolean>

/** For each play, its guesses as the writer last reported them. */
type Answered = Map<string, string[]>

const NUMBERS = numbersOf(CLASSIC)
const LONGEST_PLAY = 12
const LONGEST_LIFE_MS = 100

async function playForEver(
  writer: Server,
  answered: Answered,
  chance: Chance,
  onAnswer: () => void,
): Promise<never> {
  for (;;) {
    let board = await writer.ask('openPractice', { rules: CLASSIC })
    while (!board.ending && board.clues.length < LONGEST_PLAY) {
      const untried = NUMBERS.filter((number) => board.clues.every(({ guess }) => guess !== number))
      board = await writer.play(board, untried[chance(untried.length)])
      answered.set(
        board.id,
        board.clues.map(({ guess }) => guess),
      )
      onAnswer()
    }
    if (!board.ending) await writer.ask('giveUp', { id: board.id })
  }
}

/** Most rounds kill in mid-play. Some kill while the database is being opened, or the journal compacted. */
async function killOnce(folder: string, answered: Answered, round: number, chance: Chance): Promise<void> {
  const writer = await Server.start(folder)
  let onAnswer = (): void => undefined
  const underWay = new Promise<void>((resolve) => (onAnswer = resolve))
  const ended = playForEver(writer, answered, chance, onAnswer).catch((error) => error)
  if (round % 5 !== 0) await Promise.race([underWay, ended])
  await sleep(chance(round % 5 === 0 ? LONGEST_LIFE_MS / 10 : LONGEST_LIFE_MS))
  if (round % 5 === 4) await Promise.race([writer.stop(), sleep(chance(LONGEST_LIFE_MS))])
  await writer.stop('SIGKILL')
  const error = await ended
  assert.match(String(error.code), /^(ECONN|EPIPE)/, error)
}

/** Looks at a copy, so that the next writer meets the files as the kill left them. Every other one lacks the `-wal` file. */
function check(folder: string, answered: Answered, losesLog: boolean): void {
  assert(!existsSync(join(folder, 'damaged')), 'A file was set aside as damaged')
  if (answered.size === 0) return
  const copied = `${folder}-copy`
  copy(folder, copied)
  if (losesLog) rmSync(`${databasePath(copied)}-wal`, { force: true })
  const { store, recovery } = openStore(copied)
  closing(store, () => {
    assert(losesLog || !recovery, 'The kill did damage')
    for (const [id, guesses] of answered)
      assert.deepEqual(findPlay(store, id)?.guesses.slice(0, guesses.length), guesses)
  })
  rmSync(copied, { recursive: true })
}

/** Each writer meets what the last kill left, for so many rounds. */
const ROUNDS_IN_A_FOLDER = 20

/** Fails if an answered guess is missing after the kill. */
export function killPlaying(kept: string): Round {
  const answered: Answered = new Map()
  let round = 0
  return async (_, chance) => {
    if (++round % ROUNDS_IN_A_FOLDER === 0) {
      rmSync(kept, { recursive: true })
      answered.clear()
    }
    await killOnce(kept, answered, round, chance)
    check(kept, answered, round % 2 === 0)
    return answered.size > 0
  }
}
