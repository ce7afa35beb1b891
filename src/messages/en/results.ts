import type { ResultProblem } from '../../bridge/calls/results'
import type { Wording } from '../wording'

export const results = {}

export const resultProblems: Wording<ResultProblem> = {}
