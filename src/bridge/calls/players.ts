export type PlayerProblem = never

export const PLAYER_CALLS = {}
