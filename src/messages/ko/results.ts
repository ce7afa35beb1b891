import type { ResultProblem } from '../../bridge/calls/results'
import type * as en from '../en'
import type { Wording } from '../wording'

export const results: typeof en.results = {}

export const resultProblems: Wording<ResultProblem> = {}
