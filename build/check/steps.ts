import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { accept } from '../../src/domain/result'
import { BUILD } from '../tools/bundle'
import { findChromium, findDesktopPrograms, findElectron, withDisplay, type Found } from '../tools/machine'
import { ROOT, run, tool, type Command } from '../tools/run'
import { sum, tallyOfPlaywright, tallyOfStatus, tallyOfVitest, type Tally } from './tally'

/** Lets `work` run a test runner that writes a JSON report to the given file. */
async function reported(work: (file: string) => Promise<number>): Promise<[report: unknown, status: number]> {
  const folder = mkdtempSync(join(tmpdir(), 'full-count-report-'))
  const file = join(folder, 'report.json')
  try {
    const status = await work(file)
    return [existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined, status]
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function single(command: Command): Promise<Tally> {
  return tallyOfStatus(await run(command))
}

async function types(): Promise<Tally> {
  const projects = ['.', 'build'].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => /^tsconfig.*\.json$/.test(name))
      .map((name) => join(folder, name)),
  )
  const tallies: Tally[] = []
  for (const project of projects) tallies.push(await single(tool('typescript', 'tsc', '--project', project)))
  return sum(tallies)
}

async function unit(): Promise<Tally> {
  const vitest = tool('vitest', 'vitest', 'run', '--reporter=default', '--reporter=json')
  return tallyOfVitest(...(await reported((file) => run([...vitest, `--outputFile.json=${file}`]))))
}

/** Runs one Playwright project. Where `prepare` finds something lacking, its tests are listed and counted as skipped. */
async function endToEnd(project: string, prepare: (command: Command) => Found<Command>): Promise<Tally> {
  const output = `--output=test-results/${project}`
  const playwright = tool('@playwright/test', 'playwright', 'test', `--project=${project}`, output)
  const command: Command = [...playwright, '--forbid-only', '--reporter=list,json']
  const ready = prepare(command)
  const outcome = await reported((file) =>
    run(ready.ok ? ready.value : [...command, '--list'], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, PLAYWRIGHT_JSON_OUTPUT_FILE: file },
    }),
  )
  const notice = ready.ok ? undefined : `${ready.refusal.why} ${ready.refusal.remedy}`
  return { ...tallyOfPlaywright(...outcome), notice }
}

function inElectron(command: Command): Found<Command> {
  const electron = findElectron()
  if (!electron.ok) return electron
  process.env.ELECTRON_EXEC_PATH = electron.value
  return withDisplay(command)
}

function inChromium(command: Command): Found<Command> {
  const chromium = findChromium()
  if (!chromium.ok) return chromium
  process.env.CHROMIUM_PATH = chromium.value
  return accept(command)
}

function onLinuxDesktop(command: Command): Found<Command> {
  const programs = findDesktopPrograms()
  return programs.ok ? accept(command) : programs
}

const SVELTE_FLAGS = ['--workspace', 'src/renderer', '--tsconfig', './tsconfig.json', '--fail-on-warnings']

/** In the order that they run. */
export const STEPS: Record<string, () => Promise<Tally>> = {
  eslint: () => single(tool('eslint', 'eslint', '--max-warnings=0')),
  prettier: () => single(tool('prettier', 'prettier', '--check', '.')),
  tsc: types,
  svelte: () => single(tool('svelte-check', 'svelte-check', ...SVELTE_FLAGS)),
  knip: () => single(tool('knip', 'knip')),
  build: () => single(BUILD),
  unit,
  electron: () => endToEnd('electron', inElectron),
  browser: () => endToEnd('browser', inChromium),
  packaged: () => endToEnd('packaged', withDisplay),
  desktop: () => endToEnd('desktop', onLinuxDesktop),
}
