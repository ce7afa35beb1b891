import type { GameName } from '../domain/games'
import type { Notices } from './calls/backup'

/** What the native menu can ask of the page. */
export type Command =
  GameName | 'today' | 'coach' | 'stats' | 'settings' | 'newGame' | 'rules' | 'shortcuts' | 'about'

/** All that a page is told unasked, and what comes with it. */
export interface Events {
  /** The history, the lists or the settings have changed, other than by a move whose reply this page has. */
  changed: void
  /** Events reach the page from now on, and some may have been missed. */
  connected: void
  /** Midnight has passed, or the clock was set or has slept past it. */
  newDay: void
  /** All that the player should now be told about the history's safety. */
  notices: Notices
  /** The coach has reviewed more of the history. */
  reviewed: void
  /** How much of a chat has been read, from 0 to 1. */
  reading: number
  command: Command
}

export type EventName = keyof Events

/** An event on its way. It isn't for the page that `except` names. */
export interface SentEvent {
  name: EventName
  data?: unknown
  except?: string
}
