/** A player's or a guest's id, and the folder of their history. */
export interface PlayerFolder {
  id: string
  folder: string
}

/** What a handler can ask of the service that it runs in. */
export interface PlayerSwitch {
  /** The data folder, which holds every player's. */
  readonly home: string
  readonly current: string
  /** Resolves once the last player's history is closed. */
  switchTo(player: PlayerFolder): Promise<void>
}
