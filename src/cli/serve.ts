import { randomBytes, timingSafeEqual } from 'node:crypto'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { version } from '../../package.json'
import { defaultDataFolder } from '../services/data-folder'
import type { Installation } from '../services/installation'
import { Service } from '../services/service'
import { readAsset } from '../services/page-assets'
import { Failure } from './failure'
import { answerCall, sendEvents } from './serve-calls'

const LOOPBACK = '127.0.0.1'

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
