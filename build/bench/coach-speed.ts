import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { percentile } from './coach-timing'
import { WORKLOADS, type Times } from './coach-workloads'

interface Measured extends Times {
  megabytesBefore: number
  megabytes: number
}

const SCRIPT = fileURLToPath(new URL('coach-process.ts', import.meta.url))

function spreadOf(times: number[]): string {
  return [50, 95, 100].map((percent) => percentile(times, percent).toFixed(0)).join(' / ')
}

export async function benchSpeed(): Promise<void> {
  console.log(
    "\nCoach: ms over a casual player's plays (median / 95th percentile / slowest), and peak memory",
  )
  for (const [index, { name }] of WORKLOADS.entries()) {
    const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', SCRIPT, String(index)])
    const { hints, reviews, megabytes, megabytesBefore } = JSON.parse(stdout) as Measured
    const memory = `${(megabytes - megabytesBefore).toFixed(0)} MB over the idle process's ${megabytesBefore.toFixed(0)}`
    console.log(`  ${name}: hint ${spreadOf(hints)}, review ${spreadOf(reviews)}, ${memory}`)
  }
}
