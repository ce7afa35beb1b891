import Diamond from '@lucide/svelte/icons/diamond'
import type { Rules } from '../../../domain/games'
import { areSame, BEGINNER, CLASSIC, DAILY_RULES } from '../../../domain/games/baseball/rules'
import { app } from '../../app.svelte'
import type { GameScreens } from '../contract'
import BaseballRows from './BaseballRows.svelte'
import MemoPad from './MemoPad.svelte'
import Picture from './Picture.svelte'

function dailyOf(rules: Rules | undefined): Rules | undefined {
  return DAILY_RULES.find((daily) => rules?.game === 'baseball' && areSame(daily, rules))
}

export const baseball: GameScreens = {
  icon: Diamond,
  Rows: BaseballRows,
  Notes: MemoPad,
  Picture,
  ruleFields: () => import('./RuleFields.svelte'),
  help: () => import('./Help.svelte'),
  nextRules: (shown) => (shown?.mode === 'practice' ? shown.rules : app.settings.baseball),
  dailyRules: (shown) => dailyOf(shown?.rules) ?? dailyOf(app.settings.baseball) ?? CLASSIC,
  dailies: () => DAILY_RULES,
  beginnersRules: BEGINNER,
  hasMeanings: false,
  usualGuesses: ({ length }) => length + 2,
  duelsComputer: true,
  offersQuit: true,
}
