import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished, vi } from 'vitest'
import type { PlayView } from '../bridge/calls/play'
import type { ListView } from '../bridge/calls/lists'
import type { ImportReport } from '../bridge/calls/backup'
import type { Exchanged } from '../bridge/calls/sharing'
import type { SentEvent } from '../bridge/events'
import { codeFor } from '../domain/sharing/challenge-code'
import type { Moment } from '../domain/days'
import type { Rules } from '../domain/games'
import type { Statistics } from '../domain/stats/statistics'
import type { Desktop } from '../services/context'
import { Service, type Envelope } from '../services/service'
import { Caller } from './caller'
import { valueOf } from './plays'
import { scratchFile, scratchFolder } from './scratch'

const RESOURCES = fileURLToPath(new URL('../../resources', import.meta.url))

/** The real service on a real folder, until the test ends. Only the desktop's dialogs are stood in for. */
export class App extends Caller {
  /** What the next file dialog gives. */
  picked?: string
  readonly desktop = {
    pickFile: async () => this.picked,
    pickFolder: async () => this.picked,
    pickSavePath: async () => this.picked,
    reveal: vi.fn(),
    quit: vi.fn(),
    applySettings: vi.fn(),
  } satisfies Desktop
  private service?: Service

  constructor(readonly folder = scratchFolder()) {
    super()
    onTestFinished(() => this.close())
  }

  /** After `close`, a call starts the service again. */
  send(name: unknown, input: unknown, envelope?: Envelope): Promise<unknown> {
    return this.started().call(name, input, envelope)
  }

  private started(): Service {
    const { folder, desktop } = this
    return (this.service ??= new Service({ folder, desktop, resources: RESOURCES, version: '1.0.0' }))
  }

  /** Listens as a page does. Gives the events, which gather there until the service closes. */
  async listen(): Promise<SentEvent[]> {
    const events: SentEvent[] = []
    this.started().pages.listen((event) => events.push(event))
    await this.ask('tick', { minutesEastOfUtc: 0 })
    return events
  }

  async close(): Promise<void> {
    const { service } = this
    this.service = undefined
    await service?.close()
  }

  /** Sets the clock and the time zone. */
  async travelTo(moment: Moment): Promise<void> {
    vi.setSystemTime(Date.parse(moment))
    onTestFinished(() => void vi.useRealTimers())
    const minutesEastOfUtc = (Date.parse(`${moment.slice(0, 19)}Z`) - Date.parse(moment)) / 60_000
    await this.ask('tick', { minutesEastOfUtc })
  }

  /** Starts the services, and lets the time pass until their check of the whole history. */
  async startCheck(): Promise<void> {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    try {
      await this.ask('players', {})
      vi.advanceTimersByTime(15_000)
    } finally {
      vi.useRealTimers()
    }
  }

  /** A play whose secret the test knows. */
  async challenge(rules: Rules, secret: string, ...guesses: string[]): Promise<PlayView> {
    return this.play(await this.ask('openCode', { text: valueOf(codeFor({ rules, secret })) }), ...guesses)
  }

  async addList(name: string, words: string[], withBundled = false): Promise<ListView> {
    return this.ask('saveList', { name, withBundled, choices: {}, text: words.join('\n') })
  }

  async editList(id: string, words: string[]): Promise<ListView> {
    const { name, withBundled, choices } = await this.ask('editList', { id })
    return this.ask('saveList', { id, name, withBundled, choices, text: words.join('\n') })
  }

  import(backup: string | Uint8Array): Promise<ImportReport> {
    this.picked = scratchFile('backup.json', backup)
    return this.ask('importBackup', {})
  }

  async export(format: 'json' | 'csv' = 'json'): Promise<string> {
    this.picked = join(scratchFolder(), `export.${format}`)
    return readFileSync((await this.ask('exportBackup', { format })).path, 'utf8')
  }

  /** Chooses the folder, and agrees to merge whatever history it holds. */
  async share(folder: string): Promise<Exchanged> {
    this.picked = folder
    return this.ask('startSharing', {
      folder: (await this.ask('chooseSharedFolder', {})).folder,
      joins: true,
    })
  }

  async statistics(): Promise<Statistics> {
    return (await this.ask('stats', { filter: {} })).statistics
  }
}
