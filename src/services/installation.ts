import { join } from 'node:path'

/** Where the built app keeps its parts. */
export interface Installation {
  resources: string
  screens: string
  preload: string
}

/** `mainFolder` holds the entry points of the app and of the command. */
export function installationAround(mainFolder: string): Installation {
  return {
    resources: join(mainFolder, '../../resources'),
    screens: join(mainFolder, '../renderer'),
    preload: join(mainFolder, '../preload/index.cjs'),
  }
}
