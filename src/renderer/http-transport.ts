import { FILE_HEADER, fromHeader, refusalToCopy, toHeader, type FileTransport } from '../bridge/file-transfer'
import type { Transport } from '../bridge/transport'

/** A browser may still be asking where to save. */
const DOWNLOAD_KEPT_MS = 600_000

/** Gives `undefined` if the chooser is dismissed. */
function chooseFile(extensions: string[]): Promise<File | undefined> {
  const accept = extensions.map((extension) => `.${extension}`).join()
  const field = Object.assign(document.createElement('input'), { type: 'file', hidden: true, accept })
  document.body.append(field)
  return new Promise<File | undefined>((resolve) => {
    field.onchange = field.oncancel = () => resolve(field.files?.[0])
    // Unlike a click, this throws if the browser refuses, so that no screen waits for ever.
    field.showPicker()
  })
    .catch(() => undefined)
    .finally(() => field.remove())
}

function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS)
}

async function replyIn(response: Response): Promise<unknown> {
  const header = response.headers.get(FILE_HEADER)
  if (!header) return response.json()
  const { fileName, reply } = fromHeader(header)
  download(String(fileName), await response.blob())
  return reply
}

async function callWithFile(name: string, input: unknown, file: File): Promise<unknown> {
  const headers = { [FILE_HEADER]: toHeader({ name, input, fileName: file.name }) }
  return (await refusalToCopy(file)) ?? replyIn(await fetch('call', { method: 'POST', headers, body: file }))
}

async function call(name: string, input: unknown): Promise<unknown> {
  const reply = await replyIn(await fetch('call', { method: 'POST', body: JSON.stringify({ name, input }) }))
  const { needsFile }: { needsFile?: string[] } = Object(reply)
  if (!needsFile) return reply
  const file = await chooseFile(needsFile)
  return file ? callWithFile(name, input, file) : { ok: false, refusal: { code: 'cancelled' } }
}

/** The way to `full-count serve`. A browser has no native menu. */
export const overHttp: Transport & FileTransport = { call, callWithFile, onCommand: () => undefined }
