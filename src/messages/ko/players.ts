import type { PlayerProblem } from '../../bridge/calls/players'
import type * as en from '../en'
import type { Wording } from '../wording'

export const players: typeof en.players = {}

export const playerProblems: Wording<PlayerProblem> = {}
