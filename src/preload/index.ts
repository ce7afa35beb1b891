import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { FILE_CHANNEL, refusalToCopy, type FileTransport } from '../bridge/file-transfer'
import { CALL_CHANNEL, COMMAND_CHANNEL, type Transport } from '../bridge/transport'

/** Only a File that came from the player has a path, and the page never learns it. */
async function callWithFile(name: string, input: unknown, file: File): Promise<unknown> {
  const send = (source: object): Promise<unknown> => ipcRenderer.invoke(FILE_CHANNEL, name, input, source)
  const path = webUtils.getPathForFile(file)
  if (path) return send({ path })
  // One that is dragged out of a mail or an archive may have none.
  return (await refusalToCopy(file)) ?? send({ fileName: file.name, bytes: await file.arrayBuffer() })
}

const transport: Transport & FileTransport = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  callWithFile,
  onCommand: (listener) => void ipcRenderer.on(COMMAND_CHANNEL, (_event, command) => listener(command)),
}

contextBridge.exposeInMainWorld('fullCount', transport)
