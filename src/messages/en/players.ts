import type { PlayerProblem } from '../../bridge/calls/players'
import type { Wording } from '../wording'

export const players = {}

export const playerProblems: Wording<PlayerProblem> = {}
