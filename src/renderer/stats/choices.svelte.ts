import type { Filter } from '../../bridge/schemas'
import { addDays } from '../../domain/days'
import type { GameName } from '../../domain/games'
import type { Mode } from '../../domain/play/modes'
import type { Strictness } from '../../domain/clues/strictness'
import { app } from '../app.svelte'

export const TABS = ['overview', 'progress', 'history'] as const

interface Choices {
  tab: (typeof TABS)[number]
  search: string
  page: number
  /** The play whose row gets the focus back. */
  opened?: string
  filter: {
    game?: GameName
    series?: string
    strictness?: Strictness
    mode?: Mode
    days?: number
    withoutHelp?: boolean
  }
}

/** It outlives the screen, so that the way back from a play leads to the same place in the history. */
export const choices = $state<Choices>({ tab: 'overview', search: '', page: 0, filter: {} })

export function narrow(filter: Choices['filter']): void {
  choices.filter = filter
  choices.page = 0
}

export function chosenFilter(): Filter {
  const { days, ...rest } = choices.filter
  return { ...rest, from: days ? addDays(app.today, 1 - days) : undefined }
}
