import { mount, tick, unmount } from 'svelte'
import type { SavedResults, Undoable } from '../../bridge/calls/other-results'
import type { Source } from '../../domain/other-results/sources'
import type { Messages } from '../../messages'
import { app } from '../app.svelte'
import { call } from '../bridge'
import { refreshQueries } from '../query.svelte'
import { go } from '../shell/navigation'
import { choices } from '../stats/choices.svelte'
import Notice from './Notice.svelte'

/** What a notice tells of a change. */
interface News {
  lines: (text: Messages['otherResults']) => string[]
  source?: Source
  undo?: Undoable | null
  /** It happened on some other screen, so the notice offers the way to the figures. */
  isPaste?: boolean
}

export const LISTED_LINES = 8

/** What the Other games tab shares with the dialogs and the notice that change its figures. */
class OtherGamesState {
  /** The source on the screen. */
  source = $state<Source>()
  notice = $state.raw<Record<string, unknown>>()

  show(): void {
    choices.others = true
    go('stats')
  }

  /** Closes the dialog that made a change, and shows its figures. */
  leaveDialog(): void {
    app.dialog = undefined
    this.show()
  }

  async announce({ lines, source, undo, isPaste }: News): Promise<void> {
    this.source = source ?? this.source
    refreshQueries()
    await tick()
    this.dismiss()
    const props = {
      label: isPaste ? app.text.otherResults.notice : app.text.otherResults.title,
      lines,
      onundo: undo ? () => this.undo(undo) : undefined,
      onshow: isPaste && source ? () => this.show() : undefined,
      onclose: () => this.dismiss(),
    }
    // Nothing outside an open dialog can be seen clearly or pressed.
    const target = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    this.notice = mount(Notice, { target, props })
  }

  announceSaved({ sources, skipped, undo }: SavedResults, { isPaste = false } = {}): Promise<void> {
    const lines: News['lines'] = (text) => [
      ...sources.map(text.recorded),
      // A dialog has shown these already.
      ...(isPaste ? skipped.map((some) => text.skipped(some, LISTED_LINES)) : []),
    ]
    const changed = sources.find(({ fresh, replaced }) => fresh + replaced > 0) ?? sources.at(0)
    return this.announce({ lines, source: changed?.source, undo, isPaste })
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
