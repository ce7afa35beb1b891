import { mount, unmount } from 'svelte'
import { LONGEST_PASTE } from '../../bridge/results-limits'
import { app } from '../app.svelte'
import PasteNotice from './PasteNotice.svelte'
import { otherGames } from './state.svelte'

let notice: Record<string, unknown> | undefined

function dismiss(): void {
  if (notice) void unmount(notice)
  notice = undefined
}

export async function record(text: string): Promise<void> {
  if (text.length > LONGEST_PASTE) return void (app.problem = { code: 'pasteTooLong' })
  const saved = await app.ask('pasteResults', { text })
  if (saved === undefined) return
  if (saved === null) return app.open(() => import('./ImportDialog.svelte'), { origin: { text } })
  otherGames.changed(saved.sources[0]?.source)
  dismiss()
  // Nothing outside an open dialog can be seen clearly or pressed.
  const target = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  notice = mount(PasteNotice, { target, props: { saved, onclose: dismiss } })
}
