import type { GameName } from '../domain/games'

export const CALL_CHANNEL = 'full-count:call'
export const COMMAND_CHANNEL = 'full-count:command'

/** What the native menu can ask of the page. */
export type Command =
  GameName | 'today' | 'coach' | 'stats' | 'settings' | 'newGame' | 'rules' | 'shortcuts' | 'about'

/** Carries calls to the handlers: over IPC in the app, over HTTP in `serve`. */
export interface Transport {
  call(name: string, input: unknown): Promise<unknown>
  onCommand(listener: (command: Command) => void): void
}
