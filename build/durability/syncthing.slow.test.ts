import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { App } from '../../src/testing/app'
import { ENGLISH } from '../../src/testing/plays'
import { scratchFolder } from '../../src/testing/scratch'

const PATIENCE = { timeout: 90_000, interval: 250 }

/** Syncthing would otherwise announce itself, use relays and report to the internet. */
const OFF = [
  'globalAnnounceEnabled',
  'localAnnounceEnabled',
  'relaysEnabled',
  'natEnabled',
  'crashReportingEnabled',
  'startBrowser',
  'announceLANAddresses',
]

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** One computer's Syncthing. `generate` only makes its keys, and opens no connection. */
async function instance() {
  const [home, folder] = [scratchFolder(), scratchFolder()]
  execFileSync('syncthing', ['generate', `--home=${home}`, '--no-default-folder', '--skip-port-probing'], {
    stdio: 'ignore',
  })
  mkdirSync(join(folder, '.stfolder'))
  return {
    home,
    folder,
    id: execFileSync('syncthing', ['serve', `--home=${home}`, '--device-id'], { encoding: 'utf8' }).trim(),
    address: `tcp://127.0.0.1:${await freePort()}`,
  }
}

type Instance = Awaited<ReturnType<typeof instance>>

function configure({ home, folder, address }: Instance, both: Instance[]) {
  writeFileSync(
    join(home, 'config.xml'),
    `<configuration version="36">
      <folder id="history" path="${folder}" type="sendreceive" rescanIntervalS="1" fsWatcherEnabled="false">
        ${both.map(({ id }) => `<device id="${id}"/>`).join('')}
      </folder>
      ${both.map(({ id, address }) => `<device id="${id}"><address>${address}</address></device>`).join('')}
      <gui enabled="false"><address>127.0.0.1:0</address></gui>
      <options>
        <listenAddress>${address}</listenAddress>
        ${OFF.map((option) => `<${option}>false</${option}>`).join('')}
        <stunKeepaliveStartS>0</stunKeepaliveStartS><urAccepted>-1</urAccepted>
        <autoUpgradeIntervalH>0</autoUpgradeIntervalH><reconnectionIntervalS>5</reconnectionIntervalS>
      </options>
    </configuration>`,
  )
}

/** Gives the way to part the two again. */
function connect(both: Instance[]): () => Promise<unknown> {
  const env = { ...process.env, STNOUPGRADE: '1', STMONITORED: '1' }
  const children = both.map(({ home }) =>
    spawn('syncthing', ['serve', `--home=${home}`, '--no-browser', '--no-restart', '--no-upgrade'], {
      env,
      stdio: 'ignore',
    }),
  )
  const ended = Promise.all(children.map((child) => once(child, 'exit')))
  const part = () => (children.forEach((child) => child.kill()), ended)
  onTestFinished(async () => void (await part()))
  return part
}

test.skipIf(spawnSync('syncthing', ['--version']).error)(
  'two Syncthings carry a history between two computers that are played on apart',
  { timeout: 400_000 },
  async () => {
    const both = [await instance(), await instance()]
    for (const one of both) configure(one, both)
    const [laptop, desktop] = [new App(), new App()]
    const played = async (app: App) => (await app.statistics()).played
    await laptop.challenge(CLASSIC, '713', '123', '713')
    const daily = await laptop.play(await laptop.ask('openDaily', { rules: ENGLISH }), 'xylyl')
    await laptop.share(both[0].folder)

    const part = connect(both)
    desktop.picked = both[1].folder
    await expect
      .poll(async () => (await desktop.ask('chooseSharedFolder', {})).found?.plays, PATIENCE)
      .toBe(2)
    await desktop.share(both[1].folder)
    await expect
      .poll(async () => (await desktop.ask('openDaily', { rules: ENGLISH })).id, PATIENCE)
      .toBe(daily.id)
    await part()

    for (const secret of ['425', '589', '167']) await laptop.challenge(CLASSIC, secret, secret)
    await laptop.addList('Fruit', ['apple', 'mango'])
    for (const secret of ['934', '258']) await desktop.challenge(CLASSIC, secret, '123', secret)
    await desktop.ask('giveUp', { id: daily.id })
    await desktop.ask('saveSettings', { changes: { theme: 'night' } })
    expect([await played(laptop), await played(desktop)]).toEqual([4, 4])

    connect(both)
    await expect.poll(async () => [await played(laptop), await played(desktop)], PATIENCE).toEqual([7, 7])
    const backups = () => Promise.all([laptop, desktop].map(async (app) => JSON.parse(await app.export())))
    await expect.poll(backups, PATIENCE).toSatisfy(([one, other]) => isDeepStrictEqual(one, other))
    expect(await laptop.ask('welcome', {})).toMatchObject({
      settings: { theme: 'night' },
      lists: [{ name: 'Fruit' }],
    })

    await desktop.ask('reset', {})
    await expect.poll(() => played(laptop), PATIENCE).toBe(0)
    await desktop.ask('undoReset', { name: (await desktop.ask('resets', {}))[0].name })
    await expect.poll(() => played(laptop), PATIENCE).toBe(7)
  },
)
