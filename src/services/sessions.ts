import { GUEST } from '../bridge/calls/players'
import { attempt } from './problem-error'
import { Context, type Surroundings } from './context'
import { handlersFor } from './handlers'
import { currentPlayer, FIRST_PLAYER } from './players/folders'
import { deleteAbandonedGuests, deleteGuestFolder } from './players/guests'

/** A player's or a guest's id, and the folder of their history. */
interface PlayerFolder {
  id: string
  folder: string
}

/** One player's stay. */
interface Session {
  context: Context
  handlers: ReturnType<typeof handlersFor>
  underWay: Set<Promise<unknown>>
}

/** Keeps open the history of whoever is playing. */
export class Sessions {
  current: Session

  constructor(private readonly shared: Omit<Surroundings, 'folder' | 'player'>) {
    const { home } = shared
    // If the folder can't be read, the first call says why.
    attempt(() => deleteAbandonedGuests(home))
    this.current = this.open(attempt(() => currentPlayer(home)) ?? { id: FIRST_PLAYER, folder: home })
  }

  private open({ id, folder }: PlayerFolder): Session {
    const context = new Context({ ...this.shared, folder, player: id })
    return { context, handlers: handlersFor(context), underWay: new Set() }
  }

  /** Resolves once the last player's history is closed. */
  async switchTo(player: PlayerFolder): Promise<void> {
    const left = this.current
    this.current = this.open(player)
    await left.context.close()
    // A call that was under way may have opened the history again.
    await Promise.all(left.underWay)
    await this.end(left)
  }

  async end(session = this.current): Promise<void> {
    await session.context.close()
    const { player, folder } = session.context.surroundings
    if (player === GUEST) deleteGuestFolder(folder)
  }
}
