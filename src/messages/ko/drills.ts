import type { DrillProblem } from '../../bridge/calls/drills'
import type * as en from '../en'
import type { Wording } from '../wording'

export const drills: typeof en.drills = {}

export const drillProblems: Wording<DrillProblem> = {}
