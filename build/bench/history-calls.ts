import { valueOf } from '../../src/testing/plays'
import { numbersOf } from '../../src/domain/games/baseball/numbers'
import { codeFor } from '../../src/domain/sharing/challenge-code'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { Server } from '../../src/testing/server'
import { percentile } from './measure'

const START_UPS = 21
const PLAYS = 80
const GUESSES_A_PLAY = 5
const QUERIES = 9

export async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await task()
  return performance.now() - start
}

/** The histories take turns, so that a noisy moment hits them alike. Gives each one's median. */
export async function medians<Subject>(
  subjects: Subject[],
  rounds: number,
  measure: (subject: Subject, round: number) => Promise<number>,
): Promise<number[]> {
  const times = subjects.map((): number[] => [])
  for (let round = 0; round < rounds; round++)
    for (const turn of subjects.keys()) {
      const index = (turn + round) % subjects.length
      times[index].push(await measure(subjects[index], round))
    }
  return times.map((values) => percentile(values, 50))
}

/** A server is killed, not stopped, so that its last upkeep doesn't disturb the next one. */
async function withServer(folder: string, measure: (server: Server) => Promise<number>): Promise<number> {
  const server = await Server.start(folder)
  return measure(server).finally(() => server.stop('SIGKILL'))
}

async function openFirstBoard(server: Server): Promise<void> {
  await server.ask('welcome', {})
  await server.ask('tick', { minutesEastOfUtc: 0 })
  await server.ask('openLatest', { game: 'baseball' })
}

function timeStartUp(folder: string): Promise<number> {
  const start = performance.now()
  return withServer(folder, (server) => openFirstBoard(server).then(() => performance.now() - start))
}

function timeFirstStats(folder: string): Promise<number> {
  return withServer(folder, async (server) => {
    await openFirstBoard(server)
    return timed(() => server.ask('stats', { filter: {} }))
  })
}

export async function timeStartUps(folders: string[]): Promise<Record<string, number[]>> {
  return {
    'start to first board, ms': await medians(folders, START_UPS, timeStartUp),
    'first Stats figures, ms': await medians(folders, QUERIES, timeFirstStats),
  }
}

/** Each play is four misses and the win. */
export async function timeGuess(server: Server, round: number): Promise<number> {
  const numbers = numbersOf(CLASSIC)
  const secret = numbers[round - (round % GUESSES_A_PLAY) + GUESSES_A_PLAY - 1]
  const board = await server.ask('openCode', { text: valueOf(codeFor({ rules: CLASSIC, secret })) })
  return timed(() => server.play(board, numbers[round]))
}

export async function timeCalls(folders: string[]): Promise<Record<string, number[]>> {
  const servers = await Promise.all(folders.map((folder) => Server.start(folder)))
  const query = (ask: (server: Server) => Promise<unknown>): Promise<number[]> =>
    medians(servers, QUERIES, (server) => timed(() => ask(server)))
  try {
    return {
      'a guess, ms': await medians(servers, PLAYS * GUESSES_A_PLAY, timeGuess),
      'Stats figures, ms': await query((server) => server.ask('stats', { filter: {} })),
      'Progress, ms': await query((server) => server.ask('progress', { filter: { game: 'word' } })),
      'history page, ms': await query((server) => server.ask('history', { filter: {}, search: '', page: 0 })),
      'history search, ms': await query((server) =>
        server.ask('history', { filter: {}, search: 'crane', page: 0 }),
      ),
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')))
  }
}
