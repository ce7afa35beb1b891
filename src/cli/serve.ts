import { randomBytes, timingSafeEqual } from 'node:crypto'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { json } from 'node:stream/consumers'
import { finished } from 'node:stream/promises'
import { version } from '../../package.json'
import { LIST_LIMIT_MB, MEGABYTE } from '../bridge/limits'
import { FILE_HEADER, fromHeader, toHeader } from '../bridge/transport'
import { defaultDataFolder, type Installation } from '../services/installation'
import { readAsset } from '../services/page-assets'
import { Service, type Envelope } from '../services/service'
import { Failure } from './terminal'

const LOOPBACK = '127.0.0.1'
/** The longest text that a call takes is a word list, and a Hangul letter is three bytes of it. */
const BODY_LIMIT = 4 * LIST_LIMIT_MB * MEGABYTE

async function jsonOf(request: IncomingMessage): Promise<Record<string, unknown>> {
  if (Number(request.headers['content-length']) <= BODY_LIMIT) return Object(await json(request))
  await finished(request.resume())
  throw new Error('A call must state its length, and keep to the limit')
}

function uploadIn(request: IncomingMessage, name: string): Envelope['file'] {
  const size = Number(request.headers['content-length'] ?? 0)
  return { name, size, chunks: () => request.iterator({ destroyOnReturn: false }) }
}

/** The bridge over HTTP. */
async function answerCall(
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
function sendEvents(service: Service, response: ServerResponse): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
  const stop = service.pages.listen((event) => response.write(`data: ${JSON.stringify(event)}\n\n`))
  response.on('close', stop)
}

/** Another site can make a browser call this port, but only with its own Host or Origin, and without the token. */
function isOurs({ headers: { host, origin }, socket, url = '' }: IncomingMessage, prefix: string): boolean {
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host)
  const given = Buffer.from(url).subarray(0, prefix.length)
  const hasToken = given.length === prefix.length && timingSafeEqual(given, Buffer.from(prefix))
  return hasToken && hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`)
}

async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  service: Service,
  screens: string,
): Promise<void> {
  if (request.method === 'POST' && path === '/call') return answerCall(service, request, response)
  if (request.method === 'GET' && path === '/events') return sendEvents(service, response)
  const asset = request.method === 'GET' ? readAsset(screens, path) : undefined
  response.writeHead(asset ? 200 : 404, asset?.headers).end(asset?.body)
}

export async function runServe(
  flags: { port?: number; data?: string },
  { resources, screens }: Installation,
): Promise<void> {
  const service = new Service({ folder: resolve(flags.data ?? defaultDataFolder()), resources, version })
  const prefix = `/${randomBytes(16).toString('hex')}/`
  const server = createServer((request, response) => {
    if (!isOurs(request, prefix))
      return void response.writeHead(403).end('Open the address that full-count serve printed.')
    const [path] = (request.url ?? '').slice(prefix.length - 1).split('?')
    respond(request, response, path, service, screens).catch(() =>
      response.headersSent ? response.destroy() : response.writeHead(400).end(),
    )
  })
  await new Promise<void>((listening, failed) => {
    server.once('error', ({ message }) =>
      failed(new Failure(`Can’t serve on port ${flags.port}: ${message}`)),
    )
    server.listen(flags.port ?? 0, LOOPBACK, listening)
  })
  // Whoever reads the address may stop the server at once.
  const stopped = new Promise((stop) =>
    process.once('SIGINT', stop).once('SIGTERM', stop).once('SIGHUP', stop),
  )
  console.log(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}${prefix}`)
  console.error('Open this address in a browser on this computer. Ctrl+C stops the server.')
  await stopped
  server.close().closeAllConnections()
  await service.close()
}
