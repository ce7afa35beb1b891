import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { answerDialogs, clickMenu, type Running } from './support/launch'
import { button, dailyWord, enter, expectFigure, goTo, misses, peek, result } from './support/player'

interface NetLog {
  constants: { logEventTypes: Record<string, number> }
  events: { type: number; params?: object }[]
}

/** A request, a look-up, a search for a proxy or a socket: anything that goes towards the network. */
const OUTWARD =
  /^(URL_REQUEST|REQUEST_|HOST_RESOLVER_(MANAGER|IMPL)_(REQUEST|JOB)|DNS_TRANSACTION|PAC_|WPAD_|TCP_|UDP_|SOCKET_|QUIC_SESSION)/
const ADDRESS = /\b(https?|wss?|ftp):\/\/[^"]+/g

/** Quits, since the log is whole only then. */
async function trafficIn(log: string, { electron }: Running): Promise<string[]> {
  await electron.close()
  const { constants, events }: NetLog = JSON.parse(readFileSync(log, 'utf8'))
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]))
  const outward = events.map(({ type }) => names.get(type) ?? '').filter((name) => OUTWARD.test(name))
  return [...new Set([...outward, ...(JSON.stringify(events).match(ADDRESS) ?? [])])]
}

test('a visit to every screen makes no request at all', async ({ launch, scratch }) => {
  const log = join(scratch, 'net.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })
  const { page } = app

  const secret = await peek(app)
  await enter(page, ...misses(secret, 1))
  await expect(page.getByRole('status')).toHaveText(/ball|strike|nothing/)
  await button(page, 'How many are left?').click()
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText(/candidates? (is|are) left/)
  await enter(page, secret)
  await button(result(page), 'Copy result').click()

  await goTo(page, 'Words')
  await enter(page, dailyWord('en'))
  await expect(result(page)).toBeVisible()

  await goTo(page, 'Stats')
  await expectFigure(page, 'Played', 2)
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

  expect(await trafficIn(log, app)).toEqual([])
})

test('a request that got past the session would show in the log, and still reach nothing', async ({
  launch,
  scratch,
}) => {
  let connections = 0
  const server = createServer((socket) => socket.destroy(void connections++))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const log = join(scratch, 'net.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })

  const outcome = await app.electron.evaluate(({ net, session }, url) => {
    session.defaultSession.webRequest.onBeforeRequest(null)
    return net.fetch(url).then(() => 'fetched', String)
  }, url)
  server.close()

  expect([outcome, connections]).toEqual([expect.stringContaining('ERR_NAME_NOT_RESOLVED'), 0])
  expect(await trafficIn(log, app)).toEqual(expect.arrayContaining(['REQUEST_ALIVE', url]))
})
