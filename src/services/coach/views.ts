import type { CandidatesView } from '../../bridge/calls/analysis'
import type { Candidates } from '../../domain/coach/types'
import type { Stock } from '../../domain/games/contract'

export function spelledBy(stock: Stock): (word: string) => string {
  return (word) => stock.spellingOf?.(word) ?? word
}

export function candidatesView({ count, rare, vetted }: Candidates, stock: Stock): CandidatesView {
  const spelled = spelledBy(stock)
  return {
    count,
    rare,
    named: vetted.map((word) => ({ word: spelled(word), definition: stock.definitionOf(word) })),
  }
}
