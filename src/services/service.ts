import { GUEST, PLAYER_CALLS } from '../bridge/calls/players'
import { accept } from '../domain/result'
import { attempt } from './attempt'
import type { Surroundings } from './context'
import { Gate } from './gate'
import { currentPlayer, FIRST_PLAYER } from './players/folders'
import { deleteAbandonedGuests, deleteGuestFolder } from './players/guests'
import type { PlayerSwitch, PlayerFolder } from './players/player-switch'

type Answer = ReturnType<Gate['call']>

interface Session extends PlayerFolder {
  gate: Gate
  underWay: Set<Answer>
}

/** Hands each call to the gate of whoever is playing. `surroundings.folder` is the data folder. */
export class Service implements PlayerSwitch {
  readonly home: string
  private session: Session
  /** The calls about players run one at a time, so that no history is opened while it is being closed. */
  private lastPlayerCall: Answer = Promise.resolve(accept(undefined))

  constructor(private readonly surroundings: Omit<Surroundings, 'players'>) {
    this.home = surroundings.folder
    // If the folder can't be read, the first call says why.
    attempt(() => deleteAbandonedGuests(this.home))
    this.session = this.open(
      attempt(() => currentPlayer(this.home)) ?? { id: FIRST_PLAYER, folder: this.home },
    )
  }

  get current(): string {
    return this.session.id
  }

  call(...request: Parameters<Gate['call']>): Answer {
    if (Object.hasOwn(PLAYER_CALLS, typeof request[0] === 'string' ? request[0] : ''))
      return (this.lastPlayerCall = this.lastPlayerCall.then(() => this.session.gate.call(...request)))
    const { gate, underWay } = this.session
    const answer = gate.call(...request).finally(() => underWay.delete(answer))
    underWay.add(answer)
    return answer
  }

  private open({ id, folder }: PlayerFolder): Session {
    return {
      id,
      folder,
      gate: new Gate({ ...this.surroundings, folder, players: this }),
      underWay: new Set(),
    }
  }

  async switchTo(player: PlayerFolder): Promise<void> {
    const left = this.session
    this.session = this.open(player)
    await left.gate.close()
    // A call that was under way may have opened the history again.
    await Promise.all(left.underWay)
    await this.end(left)
  }

  private async end({ id, folder, gate }: Session): Promise<void> {
    await gate.close()
    if (id === GUEST) deleteGuestFolder(folder)
  }

  async close(): Promise<void> {
    await this.lastPlayerCall
    await this.end(this.session)
  }
}
