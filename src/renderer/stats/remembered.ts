import type { StatsChoices } from '../../bridge/calls/stats'
import type { Filter } from '../../bridge/schemas'
import { addDays } from '../../domain/days'
import { app } from '../app.svelte'
import { askEarly } from '../query.svelte'
import { memory } from '../memory'

/* What can be known of Stats before its code has loaded. */

export function rememberedChoices(): StatsChoices {
  return memory.stats ?? { game: memory.game ?? app.facts.game, tab: 'overview', order: 'newest', filter: {} }
}

export function filterOf({ game, filter: { days, ...rest } }: StatsChoices): Filter {
  return { ...rest, game, from: days ? addDays(app.today, 1 - days) : undefined }
}

export function askForStatsEarly(): void {
  const choices = rememberedChoices()
  if (!choices.others) askEarly('stats', { filter: filterOf(choices) })
}
