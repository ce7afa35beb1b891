import type { Analysis } from './analysis.svelte'
import type { Findings } from './findings.svelte'
import type { Typing } from './typing.svelte'

/** What each component of the board gets. */
export interface Parts {
  analysis: Analysis
  typing: Typing
  findings: Findings
}
