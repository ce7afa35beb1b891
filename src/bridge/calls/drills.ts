export type DrillProblem = never

export const DRILL_CALLS = {}
