import { LONGEST_PASTE, SAMPLE_BYTES } from '../../bridge/limits'
import { app } from '../app.svelte'
import { call } from '../bridge'
import { otherGames } from './state.svelte'

/* What happens to a text that is pasted anywhere, and to a file that is dropped on the window. */

/** Saves results that are surely the player's. Whatever needs a question goes to the import's dialog. */
export async function takePaste(text: string): Promise<void> {
  if (text.length > LONGEST_PASTE) return void (app.problem = { code: 'pasteTooLong' })
  const saved = await app.ask('pasteResults', { text })
  if (saved === null) return app.open(() => import('./ImportDialog.svelte'), { origin: { text } })
  if (saved) await otherGames.announceSaved(saved, { isPaste: true })
}

async function holdsResults(file: File): Promise<boolean> {
  if (/\.zip$|^result\.json$/i.test(file.name)) return true
  const opening = await file
    .slice(0, SAMPLE_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0))
  const reply = await call('opensResults', { base64: btoa(String.fromCharCode(...new Uint8Array(opening))) })
  return reply.ok && reply.value
}

/** Opens the import on a dropped chat, share texts or totals. Gives false for any other file. */
export async function takesFile(file: File): Promise<boolean> {
  if (!(await holdsResults(file))) return false
  app.open(() => import('./ImportDialog.svelte'), { origin: { file } })
  return true
}
