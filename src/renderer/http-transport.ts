import type { SentEvent } from '../bridge/events'
import { FILE_KINDS, kindOpenedBy, refusalToSend } from '../bridge/files'
import { FILE_HEADER, fromHeader, toHeader, type Transport } from '../bridge/transport'

/** Tells this tab from the others. */
const page = crypto.randomUUID()
/** Tells this server from an earlier one on the same port. */
const SERVER = new URL('.', location.href).pathname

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

async function post(request: RequestInit): Promise<unknown> {
  return replyIn(await fetch('call', { method: 'POST', ...request }))
}

async function callWithFile(name: string, input: unknown, file: File): Promise<unknown> {
  const headers = { [FILE_HEADER]: toHeader({ name, input, page, fileName: file.name }) }
  return (await refusalToSend(name, file)) ?? post({ headers, body: file })
}

async function call(name: string, input: unknown): Promise<unknown> {
  const kind = kindOpenedBy(name)
  if (!kind) return post({ body: JSON.stringify({ name, input, page }) })
  const file = await chooseFile(FILE_KINDS[kind].extensions)
  return file ? callWithFile(name, input, file) : { ok: false, refusal: { code: 'cancelled' } }
}

/**
 * A browser has only six connections to a host, so one tab holds the stream of events and passes them on.
 * When it closes, the lock goes to another.
 */
function listen(listener: (event: SentEvent) => void): void {
  const tabs = new BroadcastChannel(SERVER)
  const receive = (event: SentEvent): unknown => event.except === page || listener(event)
  tabs.onmessage = ({ data }) => receive(data)
  void navigator.locks.request(SERVER, () => {
    new EventSource('events').onmessage = ({ data }) => {
      const event: SentEvent = JSON.parse(data)
      tabs.postMessage(event)
      receive(event)
    }
    return new Promise(() => undefined)
  })
}

/** The way to `full-count serve`. */
export const overHttp: Transport = { call, callWithFile, listen }
