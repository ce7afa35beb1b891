import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { request, type IncomingHttpHeaders, type IncomingMessage, type RequestOptions } from 'node:http'
import { text } from 'node:stream/consumers'
import { Caller } from './caller'
import { COMMAND } from './command'

interface Response {
  status?: number
  headers: IncomingHttpHeaders
  body: string
}

/** `full-count serve`, in a process of its own. */
export class Server extends Caller {
  private constructor(
    readonly url: URL,
    private readonly child: ChildProcess,
    private readonly exited: Promise<unknown>,
  ) {
    super()
  }

  static async start(folder: string, command = COMMAND): Promise<Server> {
    const child = spawn(process.execPath, [command, 'serve', '--data', folder])
    const [exited, errors] = [once(child, 'exit'), text(child.stderr)]
    const printed = await Promise.race([once(child.stdout, 'data'), errors])
    if (typeof printed === 'string') throw new Error(`serve did not start: ${printed}`)
    return new Server(new URL(String(printed[0]).trim()), child, exited)
  }

  /** Unlike `fetch`, this sends the path and the Host just as they are given. */
  async request(options: Pick<RequestOptions, 'method' | 'path' | 'headers'>, body = ''): Promise<Response> {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(this.url, options, resolve).on('error', reject).end(body),
    )
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }

  async send(name: unknown, input: unknown): Promise<unknown> {
    const options = { method: 'POST', path: `${this.url.pathname}call` }
    return JSON.parse((await this.request(options, JSON.stringify({ name, input }))).body)
  }

  /** Gives the exit status. */
  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal)
    await this.exited
    return this.child.exitCode
  }
}
