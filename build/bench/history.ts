import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runCommand } from '../../src/testing/command'
import { timeCalls, timeStartUps } from './history-calls'
import { writeBackup } from './history-plays'

/** For each thing measured, its value at each size. */
type Figures = Record<string, number[]>

const SIZES = [0, 10_000, 100_000]
const REPORT_MEMORY = `process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

export async function measured(...args: string[]): Promise<{ ms: number; megabytes: number }> {
  const env = { NODE_OPTIONS: `--import="data:text/javascript,${REPORT_MEMORY}"` }
  const start = performance.now()
  const { status, stderr } = await runCommand(args, '', env)
  assert.equal(status, 0, stderr)
  return { ms: performance.now() - start, megabytes: Number(stderr) / 2 ** 10 }
}

/** The import also fills the folders for all that follows. */
async function timeCommands(folders: string[]): Promise<Figures> {
  const figures: Figures = {}
  for (const [index, folder] of folders.entries()) {
    writeBackup(`${folder}.json`, SIZES[index])
    const commands = {
      import: ['import', `${folder}.json`],
      'export JSON': ['export', `${folder}-again.json`],
      'export CSV': ['export', `${folder}.csv`],
      stats: ['stats'],
    }
    for (const [name, args] of Object.entries(commands)) {
      const { ms, megabytes } = await measured(...args, '--data', folder)
      ;(figures[`command: ${name}, ms`] ??= []).push(ms)
      ;(figures[`command: ${name}, peak MB`] ??= []).push(megabytes)
    }
  }
  return figures
}

export function printRow(name: string, cells: string[]): void {
  console.log(`  ${name.padEnd(32)}${cells.map((cell) => cell.padStart(11)).join('')}`)
}

function print(figures: Figures): void {
  for (const [name, [empty, some, many]] of Object.entries(figures)) {
    const values = [empty, some, many].map((value) => value.toFixed(value < 10 ? 2 : 0))
    printRow(name, [...values, (many / empty).toFixed(2), (many / some).toFixed(2)])
  }
}

export async function benchHistory(): Promise<void> {
  console.log(
    '\nHistory. Targets at 100,000 plays: start-up and a guess at most 1.1 times the empty history,',
  )
  console.log('the Stats figures in about 300 ms, and everything at most 10 times its cost at 10,000.')
  printRow('plays', [...SIZES.map((size) => size.toLocaleString('en')), '100k / 0', '100k / 10k'])
  const scratch = mkdtempSync(join(tmpdir(), 'full-count-bench-'))
  try {
    const folders = SIZES.map((size) => join(scratch, String(size)))
    for (const measure of [timeCommands, timeStartUps, timeCalls]) print(await measure(folders))
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
