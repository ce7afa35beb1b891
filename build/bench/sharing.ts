import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exchange } from '../../src/services/sharing/exchange'
import { openStore } from '../../src/services/store/open'
import { closing } from '../../src/services/store/store'
import { Server } from '../../src/testing/server'
import { run } from '../tools/run'
import { measured, printRow } from './history'
import { timeGuess } from './history-calls'
import { writeBackup } from './history-plays'
import { percentile, timed } from './measure'

const PLAYS = 100_000
const GUESSES_A_VISIT = 150

function megabytesIn(...folders: string[]): number {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))),
  )
  return paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6
}

function print(name: string, ours: number, other: number): void {
  printRow(name, [
    ...[ours, other].map((value) => value.toFixed(value < 10 ? 2 : 0)),
    (ours / other).toFixed(3),
  ])
}

/** The first exchange of each computer, against its later ones: in this process, and then as whole commands. */
async function timeExchanges(laptop: string, desktop: string, shared: string): Promise<void> {
  printRow('', ['again', 'first', 'ratio'])
  const [first, ...later] = closing(openStore(laptop).store, (store) =>
    Array.from({ length: 10 }, () => timed(() => exchange(store, shared))),
  )
  print('an exchange that sends, ms', percentile(later, 50), first)
  const sync = async (data: string): Promise<number> =>
    (await measured('sync', shared, '--join', '--data', data)).ms
  const merging = await sync(desktop)
  await sync(laptop)
  print('`sync` that merges, ms', await sync(desktop), merging)
}

/** The two take turns. The earlier release takes a snapshot as it stops, so it stops three times. */
async function compareWith(earlier: string, scratch: string, laptop: string, shared: string): Promise<void> {
  printRow('', ['now', 'earlier', 'ratio'])
  const old = join(scratch, 'earlier')
  await run([process.execPath, earlier, 'import', `${laptop}.json`, '--data', old])
  const times: number[][] = [[], []]
  for (let visit = 0; visit < 3; visit++) {
    const servers = [await Server.start(laptop), await Server.start(old, earlier)]
    for (let round = visit * GUESSES_A_VISIT; round < (visit + 1) * GUESSES_A_VISIT; round++)
      for (const at of round % 2 ? [0, 1] : [1, 0]) times[at].push(await timeGuess(servers[at], round))
    for (const server of servers) await server.stop()
  }
  print('a guess, ms', percentile(times[0], 50), percentile(times[1], 50))
  print('data and shared folder, MB', megabytesIn(laptop, shared), megabytesIn(old))
}

/** `earlier` is the command of a release that had snapshots in place of a journal. */
export async function benchSharing(earlier?: string): Promise<void> {
  console.log(
    '\nTwo computers with 100,000 plays. Targets: an exchange with nothing new at most 0.05 of the first,',
  )
  console.log('a guess at most 1.5 times the earlier release’s, and no more room on the disk than it takes.')
  const scratch = mkdtempSync(join(tmpdir(), 'full-count-bench-'))
  try {
    const [laptop, desktop, shared] = ['laptop', 'desktop', 'shared'].map((name) => join(scratch, name))
    mkdirSync(shared)
    writeBackup(`${laptop}.json`, PLAYS)
    await measured('import', `${laptop}.json`, '--data', laptop)
    await timeExchanges(laptop, desktop, shared)
    if (earlier) await compareWith(earlier, scratch, laptop, shared)
    else console.log('SKIPPED the comparison: give --earlier, the cli.cjs of a build of the earlier release.')
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
