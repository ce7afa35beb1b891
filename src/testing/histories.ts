import { readFileSync, writeFileSync } from 'node:fs'
import type { Notices, Recovery } from '../bridge/calls/backup'
import { addDays } from '../domain/days'
import type { App } from './app'
import { backupOf, dailyRecord } from './plays'

/** A backup of won dailies on successive days, the `first` counted from 2020-01-01. */
export function dailiesBackup(count: number, first = 0): string {
  return backupOf(Array.from({ length: count }, (_, at) => dailyRecord(addDays('2020-01-01', first + at), 4)))
}

export async function noticesOf(app: App): Promise<Notices> {
  return (await app.ask('tick', { minutesEastOfUtc: 0 })).notices
}

export async function recoveryOf(app: App): Promise<Recovery | undefined> {
  return (await noticesOf(app)).recovery
}

/** Changes the file in place: every `from` becomes `to`, which is as long. */
export function replaceBytes(path: string, from: string, to: string): void {
  const before = readFileSync(path, 'latin1')
  if (!before.includes(from)) throw new Error(`${path} has no ${from}`)
  writeFileSync(path, before.replaceAll(from, to), { encoding: 'latin1', flag: 'r+' })
}
