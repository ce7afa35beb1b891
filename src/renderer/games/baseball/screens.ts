import Diamond from '@lucide/svelte/icons/diamond'
import { CLASSIC } from '../../../domain/games/baseball/rules'
import { app } from '../../app.svelte'
import type { GameScreens } from '../contract'
import BaseballRows from './BaseballRows.svelte'
import MemoPad from './MemoPad.svelte'

export const baseball: GameScreens = {
  icon: Diamond,
  Rows: BaseballRows,
  Notes: MemoPad,
  options: () => import('./Options.svelte'),
  ruleFields: () => import('./RuleFields.svelte'),
  help: () => import('./Help.svelte'),
  nextRules: (shown) => (shown?.mode === 'practice' ? shown.rules : app.settings.baseball),
  dailyRules: () => CLASSIC,
  dailies: () => [CLASSIC],
  duelsComputer: true,
  offersQuit: true,
}
