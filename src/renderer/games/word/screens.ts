import WholeWord from '@lucide/svelte/icons/whole-word'
import type { GameScreens } from '../contract'
import Help from './Help.svelte'
import ListPicker from './ListPicker.svelte'
import { dailies, firstRules, nextRules, openLists } from './lists'
import Scratch from './Scratch.svelte'
import WordRows from './WordRows.svelte'

export const word: GameScreens = {
  icon: WholeWord,
  Rows: WordRows,
  Notes: Scratch,
  Picker: ListPicker,
  options: () => import('./Options.svelte'),
  ruleFields: () => import('./RuleFields.svelte'),
  help: async () => ({ default: Help }),
  nextRules,
  dailyRules: nextRules,
  dailies,
  firstRules,
  openLists,
  duelsComputer: false,
  offersQuit: false,
}
