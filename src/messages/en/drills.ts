import type { DrillProblem } from '../../bridge/calls/drills'
import type { Wording } from '../wording'

export const drills = {}

export const drillProblems: Wording<DrillProblem> = {}
