import type { PlayersView } from '../../bridge/calls/players'
import { app } from '../app.svelte'
import { call } from '../bridge'
import { saveMemory } from '../memory'

const NOTICE = 'players-notice'
const INPUT_EVENTS = ['keydown', 'beforeinput', 'paste', 'click']

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Who can play on this computer, and who is playing. */
class Players {
  view = $state.raw<PlayersView>()
  /** What was just done. It outlives the reload that removing the current player brings. */
  notice = $state('')
  private isReloading = false

  /** Takes the notice from before a reload. Reading the storage blocks the page, so a start doesn't. */
  recallNotice(): void {
    this.notice ||= sessionStorage.getItem(NOTICE) ?? ''
    sessionStorage.removeItem(NOTICE)
  }

  /** Everything on the page is one player's, so it starts again when that has changed, here or in another tab. */
  async refresh(): Promise<void> {
    const reply = await call('players', {})
    if (!reply.ok || this.isReloading) return
    if (!this.view || this.view.current === reply.value.current) return void (this.view = reply.value)
    this.isReloading = true
    sessionStorage.setItem(NOTICE, this.notice)
    location.reload()
  }

  /** For `work` that may change the player. The page takes no input meanwhile, which would go to the wrong history. */
  async change(work: () => Promise<unknown>): Promise<void> {
    this.notice = ''
    saveMemory()
    for (const type of INPUT_EVENTS) addEventListener(type, swallow, true)
    await work()
    await this.refresh()
    if (!this.isReloading) for (const type of INPUT_EVENTS) removeEventListener(type, swallow, true)
  }

  async switchTo(id: string): Promise<void> {
    if (id !== this.view?.current) await this.change(() => app.ask('switchPlayer', { id }))
  }
}

export const players = new Players()
