import { SAMPLE_BYTES } from '../../bridge/results-limits'
import { app } from '../app.svelte'
import { call } from '../bridge'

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
