import type { IncomingMessage, ServerResponse } from 'node:http'
import { finished } from 'node:stream/promises'
import { LIST_LIMIT_MB } from '../bridge/limits'
import { FILE_HEADER, fromHeader, toHeader } from '../bridge/transport'
import type { Envelope, Service } from '../services/service'

/* The bridge over HTTP. */

/** The longest text that a call takes is a word list, and a Hangul letter is three bytes of it. */
const BODY_LIMIT = 4 * LIST_LIMIT_MB * 2 ** 20

async function jsonOf(request: IncomingMessage): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request) if ((size += chunk.length) <= BODY_LIMIT) chunks.push(chunk)
  return Object(JSON.parse(Buffer.concat(chunks).toString()))
}

function uploadIn(request: IncomingMessage, name: string): Envelope['file'] {
  const size = Number(request.headers['content-length'] ?? 0)
  return { name, size, chunks: () => request.iterator({ destroyOnReturn: false }) }
}

export async function answerCall(
  service: Service,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const header = request.headers[FILE_HEADER]
  const isUpload = typeof header === 'string'
  const { name, input, page, fileName } = isUpload ? fromHeader(header) : await jsonOf(request)
  let saved: { fileName: string; text: string } | undefined
  const reply = await service.call(name, input, {
    page: String(page),
    file: isUpload ? uploadIn(request, String(fileName)) : undefined,
    download: (fileName, text) => (saved = { fileName, text }),
  })
  // A browser reads no reply until it has sent everything, even what was refused.
  if (isUpload) await finished(request.resume())
  if (!saved) return void response.setHeader('Content-Type', 'application/json').end(JSON.stringify(reply))
  response.setHeader(FILE_HEADER, toHeader({ fileName: saved.fileName, reply }))
  response.setHeader('Content-Type', 'application/octet-stream').end(saved.text)
}

/** As server-sent events, for which a browser reconnects by itself. */
export function sendEvents(service: Service, response: ServerResponse): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
  const stop = service.pages.listen((event) => response.write(`data: ${JSON.stringify(event)}\n\n`))
  response.on('close', stop)
}
