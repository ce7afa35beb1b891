import type { PlayView } from '../../../bridge/calls/play'
import type { Rules } from '../../../domain/games'
import { DAILY_BOARDS, hasDaily, USUAL_WORD, type WordRules } from '../../../domain/games/word/rules'
import { BUNDLED_LISTS, isBundled, manifestOf } from '../../../domain/lists/bundled'
import { app } from '../../app.svelte'
import type { RuleFieldsProps } from '../contract'

/* Which rules the next word board gets. A variant goes on from the board that is shown, and is never a setting. */

export const VARIANTS = ['plain', 2, 4, 'dodge'] as const
type Variant = (typeof VARIANTS)[number]

export function variantIn({ boards, dodge }: WordRules): Variant {
  return boards ?? (dodge ? 'dodge' : 'plain')
}

/** Several boards have no hard mode, so from them the player's usual one comes back. */
export function inVariant(rules: WordRules, variant: Variant): WordRules {
  const plain = { ...USUAL_WORD, list: rules.list }
  if (typeof variant === 'number') return { ...plain, boards: variant }
  const { strictness } = rules.boards ? app.settings.word : rules
  return { ...plain, strictness, ...(variant === 'dodge' && { dodge: true }) }
}

export function suits(rules: WordRules, purpose: RuleFieldsProps['purpose']): boolean {
  if (purpose === 'archive') return hasDaily(rules)
  if (purpose === 'challenge') return !rules.dodge
  return purpose === 'play' || variantIn(rules) === 'plain'
}

function hasList(list: string): boolean {
  return isBundled(list) || app.lists.some(({ id }) => id === list)
}

/** The list and the variant on the board where they can go on, at the player's own strictness. */
export function rulesFor(purpose: RuleFieldsProps['purpose'], shown?: PlayView): WordRules {
  const last = shown?.rules.game === 'word' ? shown.rules : app.settings.word
  const list = [last.list, app.settings.word.list].find(hasList) ?? USUAL_WORD.list
  const next = inVariant({ ...app.settings.word, list }, variantIn(last))
  return suits(next, purpose) ? next : inVariant(next, 'plain')
}

export function usualRules(chosen: Rules): Rules {
  return chosen.game === 'word' ? inVariant(chosen, 'plain') : chosen
}

export function dailies(): WordRules[] {
  const plain = [...BUNDLED_LISTS, ...app.lists.map(({ id }) => id)].map((list) => ({ ...USUAL_WORD, list }))
  return [...plain, ...plain.map((rules) => inVariant(rules, DAILY_BOARDS)).filter(hasDaily)]
}

export function firstRules(language: string): WordRules {
  return {
    ...USUAL_WORD,
    list: BUNDLED_LISTS.find((list) => manifestOf(list)?.language === language) ?? USUAL_WORD.list,
  }
}
