import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Server } from '../../src/testing/server'
import { measured, printRow } from './history'
import { medians, timed } from './history-calls'
import { writeBackup, writeChat } from './history-plays'

const PEOPLE = 50
const DAYS = 1826
const PLAYS = 100_000
const ROUNDS = 15

/** All that the tab asks before it shows the table. */
async function openTable(server: Server): Promise<string> {
  const [{ usual }] = await Promise.all([server.ask('tableSources', {}), server.ask('undoableResults', {})])
  const { lines, month } = await server.ask('table', { source: usual })
  assert.equal(lines.length, PEOPLE)
  return month
}

async function compare(friends: Server, plays: Server): Promise<void> {
  const month = await openTable(friends)
  const tasks: Record<string, () => Promise<unknown>> = {
    'Stats at 100,000 plays': () => plays.ask('stats', { filter: {} }),
    'the month’s table': () => openTable(friends),
    'then a day’s grids': () => friends.ask('tableDay', { source: 'wordle', day: `${month}-01` }),
    'then the earlier winners': () => friends.ask('monthWinners', { source: 'wordle', before: month }),
    'the list of friends': () => friends.ask('friends', {}),
  }
  const times = await medians(Object.values(tasks), ROUNDS, timed)
  for (const [index, name] of Object.keys(tasks).entries())
    printRow(name, [times[index].toFixed(0), (times[index] / times[0]).toFixed(2)])
}

export async function benchFriends(): Promise<void> {
  console.log(
    `\nFriends. Target: a month's table of ${PEOPLE} people with five years of results at most 1.00 of Stats.`,
  )
  const scratch = mkdtempSync(join(tmpdir(), 'full-count-bench-'))
  const [friends, plays] = ['friends', 'plays'].map((name) => join(scratch, name))
  const servers: Server[] = []
  try {
    writeChat(
      `${friends}.txt`,
      Array.from({ length: PEOPLE }, (_, index) => `Person ${index}`),
      DAYS,
    )
    writeBackup(`${plays}.json`, PLAYS)
    const imported = await measured(
      'import',
      `${friends}.txt`,
      '--me',
      'Person 0',
      '--friends',
      '--data',
      friends,
    )
    await measured('import', `${plays}.json`, '--data', plays)
    printRow('', ['ms', 'of Stats'])
    printRow('import --friends', [imported.ms.toFixed(0)])
    for (const folder of [friends, plays]) servers.push(await Server.start(folder))
    await compare(servers[0], servers[1])
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')))
    rmSync(scratch, { recursive: true, force: true })
  }
}
