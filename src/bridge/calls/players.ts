import * as v from 'valibot'
import { Id } from '../../domain/schemas'
import { Settings } from '../schemas'
import { gives, nothing } from './call'

export const LONGEST_PLAYER_NAME = 60
/** The guest's place among the players' ids. */
export const GUEST = 'guest'

export const PlayerName = v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(LONGEST_PLAYER_NAME))

/** With their number, what a player without a name is called. Nobody else may have that name. */
export const UNNAMED = { en: 'Player', ko: '플레이어' }

export interface PlayerView {
  id: string
  /** Stands in for the name until there is one. */
  number: number
  name?: string
}

export interface PlayersView {
  players: PlayerView[]
  /** A player's id, or `GUEST`. */
  current: string
  /** Whether the one who is playing is in the others' tables. */
  joinsTables?: boolean
}

export type PlayerProblem =
  | { code: 'playerGone' | 'lastPlayer' }
  | { code: 'badPlayerName'; longest: number }
  | { code: 'nameTaken'; name: string }
  | { code: 'noSuchPlayer'; name: string; names: string[] }

/** One player's broken history mustn't keep the others from theirs. */
const storeless = { storeless: true } as const

export const PLAYER_CALLS = {
  players: gives<PlayersView>()({}, storeless),
  addPlayer: nothing({ name: PlayerName, settings: v.optional(v.partial(Settings)) }, storeless),
  renamePlayer: nothing({ id: Id, name: PlayerName }, storeless),
  removePlayer: gives<{ backup: string }>()({ id: Id }, storeless),
  switchPlayer: nothing({ id: Id }, storeless),
}
