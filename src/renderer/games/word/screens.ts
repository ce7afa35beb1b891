import WholeWord from '@lucide/svelte/icons/whole-word'
import { USUAL_WORD } from '../../../domain/games/word/rules'
import type { GameScreens } from '../contract'
import { dailies, duelRules, firstRules, nextRules, openLists } from './lists'
import Scratch from './Scratch.svelte'
import WordRows from './WordRows.svelte'

export const word: GameScreens = {
  icon: WholeWord,
  Rows: WordRows,
  Notes: Scratch,
  listField: () => import('./ListPicker.svelte'),
  ruleFields: () => import('./RuleFields.svelte'),
  help: () => import('./Help.svelte'),
  nextRules,
  dailyRules: nextRules,
  duelRules,
  dailies,
  firstRules,
  openLists,
  beginnersRules: { ...USUAL_WORD, list: 'en4' },
  hasMeanings: true,
  usualGuesses: ({ limit }) => (limit ?? 7) - 2,
  duelsComputer: false,
  offersQuit: false,
}
