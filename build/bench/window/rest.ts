import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Launch } from './launch'

export interface Rest {
  /** As the system's task manager adds it up, with a shared page counted for each process. */
  residentMb: number
  /** With a shared page counted once. Only Linux tells. */
  proportionalMb?: number
  /** Of one core. */
  cpuPercent: number
}

/** Long enough for the first check and V8's first tidying to have come and gone. */
const SETTLE_MS = 40_000
const WATCH_MS = 10_000

function total(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0)
}

/** Of a process and all below it. Another running Electron takes its share of the pages, and lowers this. */
function proportionalKilobytes(pid: string): number {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8')
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => read(`task/${task}/children`).match(/\d+/g) ?? [],
  )
  return Number(/^Pss:\s+(\d+)/m.exec(read('smaps_rollup'))?.[1]) + total(children.map(proportionalKilobytes))
}

function cpuSeconds(processes: Electron.ProcessMetric[]): number {
  const seconds = total(processes.map(({ cpu }) => cpu.cumulativeCPUUsage ?? 0))
  if (seconds === 0) throw new Error('Electron reports no CPU time at all.')
  return seconds
}

export async function watchAtRest(launch: Launch): Promise<Rest> {
  await sleep(SETTLE_MS)
  const before = await launch.order<Electron.ProcessMetric[]>('metrics')
  await sleep(WATCH_MS)
  const processes = await launch.order<Electron.ProcessMetric[]>('metrics')
  const megabytes = (kilobytes: number): number => (kilobytes * 1024) / 1e6
  const isLinux = process.platform === 'linux'
  return {
    residentMb: megabytes(total(processes.map(({ memory }) => memory.workingSetSize))),
    proportionalMb: isLinux ? megabytes(proportionalKilobytes(String(launch.child.pid))) : undefined,
    cpuPercent: (100 * (cpuSeconds(processes) - cpuSeconds(before))) / (WATCH_MS / 1000),
  }
}
