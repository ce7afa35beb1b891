import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { basename } from 'node:path'
import { finished, pipeline } from 'node:stream/promises'
import type { FileKind } from '../bridge/calls/call'
import { EXTENSIONS, FILE_HEADER, fromHeader, toHeader } from '../bridge/file-transfer'
import { LIST_LIMIT_MB } from '../bridge/limits'
import type { FileDialogs } from '../services/context'
import type { Service } from '../services/service'
import { TemporaryFolder } from '../services/temporary-folder'

/** The longest text that a call takes is a word list, and a Hangul letter is three bytes of it. */
const BODY_LIMIT = 4 * LIST_LIMIT_MB * 2 ** 20

async function jsonOf(request: IncomingMessage): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request) if ((size += chunk.length) <= BODY_LIMIT) chunks.push(chunk)
  return Object(JSON.parse(Buffer.concat(chunks).toString()))
}

/** Answers the gate's questions for one call: with the request's body, and with a file to be downloaded. */
class HttpDialogs implements FileDialogs {
  /** The kind of file that the call needed, and the request didn't bring. */
  missing?: FileKind
  saved?: string

  constructor(
    private readonly folder: TemporaryFolder,
    private readonly request: IncomingMessage,
    private readonly uploadedName?: string,
  ) {}

  async pickFile(kind: FileKind): Promise<string | undefined> {
    const { folder, request, uploadedName } = this
    if (uploadedName === undefined) return void (this.missing = kind)
    return folder.copy(uploadedName, request.iterator({ destroyOnReturn: false })).catch((error) => {
      // An upload that is broken off is no fault to be logged.
      if (request.readableAborted) return undefined
      throw error
    })
  }

  async pickSavePath(suggestedName: string): Promise<string> {
    return (this.saved = await this.folder.pathFor(suggestedName))
  }
}

async function sendFile(response: ServerResponse, path: string, reply: unknown): Promise<void> {
  response.writeHead(200, {
    'Content-Type': 'application/octet-stream',
    'Content-Length': (await stat(path)).size,
    [FILE_HEADER]: toHeader({ fileName: basename(path), reply }),
  })
  await pipeline(createReadStream(path), response)
}

/** The bridge over HTTP. A page that is told `needsFile` asks the player, and calls again with the file. */
export async function answerCall(
  service: Service,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const header = request.headers[FILE_HEADER]
  const isUpload = typeof header === 'string'
  const { name, input, fileName } = isUpload ? fromHeader(header) : await jsonOf(request)
  await TemporaryFolder.during(async (folder) => {
    const dialogs = new HttpDialogs(folder, request, isUpload ? String(fileName) : undefined)
    const answer = await service.call(name, input, dialogs)
    // A browser reads no reply until it has sent everything, even what was refused.
    if (isUpload) await finished(request.resume())
    const reply = dialogs.missing ? { needsFile: EXTENSIONS[dialogs.missing] } : folder.withBareNames(answer)
    if (answer.ok && dialogs.saved) return sendFile(response, dialogs.saved, reply)
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply))
  })
}
