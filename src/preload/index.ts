import { contextBridge, ipcRenderer } from 'electron'
import { CALL_CHANNEL, COMMAND_CHANNEL, type Transport } from '../bridge/transport'

const transport: Transport = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  onCommand: (listener) => void ipcRenderer.on(COMMAND_CHANNEL, (_event, command) => listener(command)),
}

contextBridge.exposeInMainWorld('fullCount', transport)
