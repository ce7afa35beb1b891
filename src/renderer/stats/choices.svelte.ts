import type { StatsChoices } from '../../bridge/calls/stats'
import type { Filter } from '../../bridge/schemas'
import type { Day } from '../../domain/days'
import { app } from '../app.svelte'
import { remember } from '../memory'
import { filterOf, rememberedChoices } from './remembered'

interface Choices extends StatsChoices {
  search: string
  page: number
  /** The play whose row gets the focus back. */
  opened?: string
}

/** It outlives the screen, so that the way back from a play leads to the same place in the history. */
export const choices = $state<Choices>({ ...rememberedChoices(), search: '', page: 0 })

export function rememberChoices(): void {
  const { game, others, tab, order, filter } = $state.snapshot(choices)
  remember('stats', { game, others, tab, order, filter })
}

/** Whether the filter is still the one from before this start, and has yet to be tried. */
let isInherited = true

export function narrow(filter: Choices['filter']): void {
  choices.filter = filter
  choices.page = 0
  isInherited = false
  rememberChoices()
}

/** An old filter that hides every game, as after a reset made elsewhere, is dropped. */
export function tryInheritedFilter(hasGames: boolean): void {
  if (isInherited && !hasGames) narrow({})
  isInherited = false
}

export function showDay(day: Day): void {
  Object.assign(choices, { tab: 'history', search: app.text.dates.day(day), page: 0 })
}

export function isFiltered(): boolean {
  return Object.values(choices.filter).some(Boolean)
}

export function chosenFilter(): Filter {
  return filterOf(choices)
}
