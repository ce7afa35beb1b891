import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { answerDialogs, clickMenu, type Running } from './support/launch'
import {
  button,
  dailyWord,
  enter,
  expectFigure,
  goTo,
  misses,
  openCards,
  peek,
  result,
} from './support/player'

interface LogEvent {
  type: number
  params?: { url?: string }
}

/** A request, a look-up, a search for a proxy or a socket: anything that goes towards the network. */
const OUTWARD =
  /^(URL_REQUEST|REQUEST_|HOST_RESOLVER_(MANAGER|IMPL)_(REQUEST|JOB)|DNS_TRANSACTION|PAC_|WPAD_|TCP_|UDP_|SOCKET_|QUIC_SESSION)/
const ADDRESS = /\b(https?|wss?|ftp):\/\/[^"]+/g

/** Chromium writes its constants on the first line and an event on each later one. The last may be unfinished. */
function readLog(log: string): { names: Map<unknown, string>; events: LogEvent[] } {
  const [header, , ...lines] = readFileSync(log, 'utf8').split('\n').slice(0, -1)
  const types = header ? JSON.parse(`${header.replace(/,\s*$/, '')}}`).constants.logEventTypes : {}
  const names = new Map(Object.entries(types).map(([name, type]) => [type, name]))
  return { names, events: lines.map((line) => JSON.parse(line.replace(/,\s*$/, ''))) }
}

/**
 * The log is written in batches, and quitting may cut it short. So this ends it with marker requests, sent past the
 * session's filter to a server of its own. One that shows up proves that all before it is there, and that a request
 * would have been seen.
 */
async function trafficSoFar(log: string, { electron }: Running): Promise<string[]> {
  let connections = 0
  const server = createServer((socket) => socket.destroy(void connections++))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const marker = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const isMarker = ({ params }: LogEvent) => params?.url === marker

  await expect
    .poll(async () => {
      const outcome = await electron.evaluate(({ net, session }, url) => {
        session.defaultSession.webRequest.onBeforeRequest(null)
        return net.fetch(url).then(() => 'fetched', String)
      }, marker)
      return [outcome, connections, readLog(log).events.some(isMarker)]
    })
    .toEqual([expect.stringContaining('ERR_NAME_NOT_RESOLVED'), 0, true])
  server.close()

  const { names, events } = readLog(log)
  const earlier = events.slice(0, events.findIndex(isMarker))
  const outward = earlier.map(({ type }) => names.get(type) ?? '').filter((name) => OUTWARD.test(name))
  return [...new Set([...outward, ...(JSON.stringify(earlier).match(ADDRESS) ?? [])])]
}

test('a visit to every screen makes no request at all', async ({ launch, scratch }) => {
  const log = join(scratch, 'net.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })
  const { page } = app

  const secret = await peek(app)
  await enter(page, ...misses(secret, 1))
  await expect(page.getByRole('status')).toHaveText(/ball|strike|nothing/)
  await openCards(page, 'Ask the coach')
  await button(page, 'How many are left?').click()
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText(/candidates? (is|are) left/)
  await enter(page, secret)
  await button(result(page), 'Copy result').click()

  await goTo(page, 'Words')
  await enter(page, dailyWord('en'))
  await expect(result(page)).toBeVisible()

  await goTo(page, 'Today')
  await button(page, 'Do the drills').click()
  await button(page, 'Show the solution').waitFor()

  await goTo(page, 'Stats')
  await expectFigure(page, 'Played', 1)
  await button(page, 'History').click()
  // A spell checker wakes at the first misspelt word in a field.
  await page.getByRole('searchbox').pressSequentially('mispelt wrods ')

  await goTo(page, 'Settings')
  await answerDialogs(app, join(scratch, 'backup.json'))
  await button(page, 'Export a backup…').click()
  await expect(page.getByText('Exported 2 plays')).toBeVisible()
  await page.getByText('한국어').click()
  await clickMenu(app, 'about')
  await expect(page.getByRole('dialog')).toContainText('풀카운트')

  expect(await trafficSoFar(log, app)).toEqual([])
})

test('a request made before the markers is found', async ({ launch, scratch }) => {
  const log = join(scratch, 'net.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })
  const first = await trafficSoFar(log, app)
  expect([first, await trafficSoFar(log, app)]).toEqual([
    [],
    expect.arrayContaining(['REQUEST_ALIVE', expect.stringContaining('http://127.0.0.1:')]),
  ])
})
