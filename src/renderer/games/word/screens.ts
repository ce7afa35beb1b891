import WholeWord from '@lucide/svelte/icons/whole-word'
import { USUAL_WORD } from '../../../domain/games/word/rules'
import type { GameScreens } from '../contract'
import { openLists } from './lists'
import { dailies, firstRules, rulesFor, usualRules } from './rule-choices'
import Scratch from './Scratch.svelte'
import WordRows from './WordRows.svelte'

export const word: GameScreens = {
  icon: WholeWord,
  Rows: WordRows,
  Notes: Scratch,
  listField: () => import('./ListPicker.svelte'),
  ruleFields: () => import('./RuleFields.svelte'),
  help: () => import('./Help.svelte'),
  nextRules: (shown) => rulesFor('play', shown),
  dailyRules: (shown) => rulesFor('archive', shown),
  friendsRules: rulesFor,
  usualRules,
  dailies,
  firstRules,
  openLists,
  beginnersRules: { ...USUAL_WORD, list: 'en4' },
  hasMeanings: true,
  usualGuesses: ({ limit }) => (limit ?? 7) - 2,
  duelsComputer: false,
  offersQuit: false,
}
