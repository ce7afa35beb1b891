import type { Settings } from '../bridge/schemas'
import { Boards } from './boards'
import { Clock } from './clock'
import { Shelf } from './shelf'
import { Keeper } from './store/keeper'
import { findList } from './store/lists'
import { Trouble } from './trouble'
import type { ClerkJobs } from './workers/clerk'
import spawnClerk from './workers/clerk?nodeWorker'
import type { CoachJobs } from './workers/coach'
import spawnCoach from './workers/coach?nodeWorker'
import { Remote, type Places } from './workers/remote'

/** What only the desktop app can do. A dialog gives `undefined` when it is dismissed. */
export interface Desktop {
  pickFile(kind: 'backup' | 'list'): Promise<string | undefined>
  pickSavePath(suggestedName: string, format: 'json' | 'csv'): Promise<string | undefined>
  reveal(path: string): void
  quit(): void
  applySettings(settings: Settings): void
}

export interface Surroundings extends Places {
  version: string
  desktop?: Desktop
}

const CLERK_IDLE_MS = 30_000
const COACH_IDLE_MS = 300_000

/** The parts that the handlers share. */
export class Context {
  readonly clock = new Clock()
  readonly keeper: Keeper
  readonly shelf: Shelf
  readonly boards: Boards
  readonly clerk: Remote<ClerkJobs>
  /** A second clerk, so that a snapshot never keeps the statistics waiting. */
  readonly janitor: Remote<ClerkJobs>
  readonly coach: Remote<CoachJobs>

  constructor(readonly surroundings: Surroundings) {
    const { folder, resources } = surroundings
    const options = { workerData: { folder, resources } }
    this.keeper = new Keeper(folder)
    this.shelf = new Shelf(resources, (id) => findList(this.keeper.store, id))
    this.boards = new Boards(this.keeper, this.shelf, this.clock)
    this.clerk = new Remote(() => spawnClerk(options), CLERK_IDLE_MS)
    this.janitor = new Remote(() => spawnClerk(options), 0)
    this.coach = new Remote(() => spawnCoach(options), COACH_IDLE_MS)
  }

  get desktop(): Desktop {
    if (!this.surroundings.desktop) throw new Trouble({ code: 'needsDesktop' })
    return this.surroundings.desktop
  }

  async stopWorkers(): Promise<void> {
    await Promise.all([this.clerk.drain(), this.janitor.drain(), this.coach.stop()])
  }
}
