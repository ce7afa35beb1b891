import { WEIGHTS } from '../../src/domain/coach/weights'

/** How many times a word's chance of being the secret is halved, beside an everyday word's. */
export type Rarity = (word: string) => number

/** Words that aren't familiar are rarer than their frequency says, since names and rude words are among them. */
const UNFAMILIAR_HALVINGS = 3

export function weightOf(rarity: number, isFamiliar: boolean): number {
  const weight = WEIGHTS.everyday / 2 ** (rarity + (isFamiliar ? 0 : UNFAMILIAR_HALVINGS))
  return isFamiliar ? Math.max(WEIGHTS.rare, weight) : Math.max(1, Math.min(WEIGHTS.rare, weight))
}

/** A line for each weight, the heaviest first. The many words that weigh 1 are left out. */
export function weightLines(guesses: string[], weigh: (word: string) => number): string[] {
  const weights = [...new Set(guesses.map(weigh))].filter((weight) => weight > 1).sort((a, b) => b - a)
  return weights.map((weight) => `${weight}\t${guesses.filter((word) => weigh(word) === weight).join(' ')}`)
}
