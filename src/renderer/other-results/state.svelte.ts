import { mount, tick, unmount } from 'svelte'
import type { SavedResults, Undoable } from '../../bridge/calls/other-results'
import { monthOf, type Month } from '../../domain/days'
import type { Messages } from '../../messages'
import { app } from '../app.svelte'
import { call } from '../bridge'
import { refreshQueries } from '../query.svelte'
import { go } from '../shell/navigation'
import { choices } from '../stats/choices.svelte'
import Notice from './Notice.svelte'

/** A place on the Friends tab. */
interface Page {
  source?: string
  view?: 'table' | 'record'
  month?: Month
}

/** What a notice tells of a change, and where that shows. */
interface News extends Page {
  lines: (text: Messages['otherResults']) => string[]
  undo?: Undoable | null
  /** It happened on some other screen, so the notice offers the way to the figures. */
  isPaste?: boolean
}

export const LISTED_LINES = 8

/** For when the button that had the focus goes. */
export function focusHeading(): void {
  document.querySelector<HTMLElement>('main h1')?.focus()
}

/** What the Friends tab shares with the dialogs and the notice that change its figures. */
class OtherGamesState {
  source = $state<string>()
  view = $state<Page['view']>('table')
  month = $state<Month>()
  notice = $state.raw<Record<string, unknown>>()

  turnTo({ source, view = 'record', month }: Page): void {
    Object.assign(this, { source, view, month })
  }

  show(): void {
    choices.others = true
    go('stats')
  }

  /** Closes the dialog that made a change, and shows its figures. */
  leaveDialog(): void {
    app.dialog = undefined
    this.show()
  }

  async announce({ lines, undo, isPaste, ...page }: News): Promise<void> {
    if (page.source) this.turnTo(page)
    refreshQueries()
    await tick()
    this.dismiss()
    const props = {
      label: isPaste ? app.text.otherResults.notice : app.text.otherResults.title,
      lines,
      onundo: undo ? () => this.undo(undo) : undefined,
      onshow: isPaste && page.source ? () => this.show() : undefined,
      onclose: () => this.dismiss(),
    }
    // Nothing outside an open dialog can be seen clearly or pressed.
    const target = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    this.notice = mount(Notice, { target, props })
  }

  announceSaved({ sources, skipped, friends, undo }: SavedResults, { isPaste = false } = {}): Promise<void> {
    const lines: News['lines'] = (text) => [
      ...sources.map(text.recorded),
      ...(friends?.latest ? [app.text.friends.kept(friends)] : []),
      // A dialog has shown these already.
      ...(isPaste ? skipped.map((some) => text.skipped(some, LISTED_LINES)) : []),
    ]
    const changed = sources.find(({ fresh, replaced }) => fresh + replaced > 0) ?? sources.at(0)
    // Whoever is looking at a table stays there.
    const own = {
      source: changed?.source,
      view: app.screen === 'stats' && choices.others ? this.view : undefined,
    }
    const latest = friends?.latest
    const page: Page = latest ? { source: latest.source, view: 'table', month: monthOf(latest.day) } : own
    return this.announce({ lines, ...page, undo, isPaste })
  }

  dismiss(): void {
    if (this.notice) void unmount(this.notice)
    this.notice = undefined
  }

  /** Gives whether it was done. */
  async undo({ id }: Undoable): Promise<boolean> {
    const reply = await call('undoResults', { id })
    if (!reply.ok) app.problem = reply.refusal
    refreshQueries()
    return reply.ok
  }
}

export const otherGames = new OtherGamesState()
