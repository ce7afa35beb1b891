import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { refusalToSend } from '../bridge/files'
import { CALL_CHANNEL, EVENT_CHANNEL, type Transport } from '../bridge/transport'

/** Only a File that came from the player has a path, and the page never learns it. */
async function callWithFile(name: string, input: unknown, file: File): Promise<unknown> {
  const send = (dropped: object): Promise<unknown> => ipcRenderer.invoke(CALL_CHANNEL, name, input, dropped)
  const path = webUtils.getPathForFile(file)
  if (path) return send({ path })
  // One that is dragged out of a mail or an archive may have none.
  return (await refusalToSend(name, file)) ?? send({ name: file.name, bytes: await file.arrayBuffer() })
}

const transport: Transport = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  callWithFile,
  listen: (listener) => void ipcRenderer.on(EVENT_CHANNEL, (_ipc, event) => listener(event)),
}

contextBridge.exposeInMainWorld('fullCount', transport)
