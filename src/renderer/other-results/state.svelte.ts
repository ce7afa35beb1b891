import type { Source } from '../../domain/other-results/sources'
import { go } from '../shell/navigation'
import { choices } from '../stats/choices.svelte'

/** What the Other games tab shares with the dialogs and the notice that change its figures. */
class OtherGamesState {
  /** The source on the screen. */
  source = $state<Source>()
  /** Rises with every change, so that whoever reads it asks again. */
  revision = $state(0)

  changed(source = this.source): void {
    this.source = source
    this.revision++
  }

  show(): void {
    choices.others = true
    go('stats')
  }
}

export const otherGames = new OtherGamesState()
