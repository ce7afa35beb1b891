export type ResultProblem = never

export const RESULT_CALLS = {}
