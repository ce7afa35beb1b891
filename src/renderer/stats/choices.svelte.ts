import type { StatsChoices } from '../../bridge/calls/stats'
import type { Filter } from '../../bridge/schemas'
import type { Day } from '../../domain/days'
import { app } from '../app.svelte'
import { filterOf, rememberedChoices } from './remembered'

interface Choices extends StatsChoices {
  search: string
  page: number
  /** The play whose row gets the focus back. */
  opened?: string
}

/** It outlives the screen, so that the way back from a play leads to the same place in the history. */
export const choices = $state<Choices>({ ...rememberedChoices(), search: '', page: 0 })

export function narrow(filter: Choices['filter']): void {
  choices.filter = filter
  choices.page = 0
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
