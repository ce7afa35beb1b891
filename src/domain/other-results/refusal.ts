import type { Mismatch } from './totals'

/** Why a file or a text gave no results or totals. */
export type ResultsRefusal =
  | { code: 'noResults' | 'zipUnreadable' | 'zipHasNoChat' | 'chatCutOff' | 'totalsUnreadable' }
  | { code: 'pasteTooLong' | 'readingGone' | 'totalsDay' }
  | { code: 'chatTooLarge'; limitMb: number }
  | { code: 'chatSyntax'; line: number }
  | { code: 'totalsField'; field: string }
  | ({ code: 'totalsMismatch' } & Mismatch)
