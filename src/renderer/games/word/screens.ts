import WholeWord from '@lucide/svelte/icons/whole-word'
import type { GameScreens } from '../contract'
import { dailies, firstRules, nextRules, openLists } from './lists'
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
  dailies,
  firstRules,
  openLists,
  usualGuesses: ({ limit }) => (limit ?? 7) - 2,
  duelsComputer: false,
  offersQuit: false,
}
