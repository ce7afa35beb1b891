import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { accept } from '../../src/domain/result'
import { BUILD } from '../tools/bundle'
import {
  findChromium,
  findDesktopPrograms,
  findElectron,
  findWindowsNode,
  findXvfb,
  withDisplay,
  type Found,
} from '../tools/machine'
import { ROOT, run, tool, type Command } from '../tools/run'
import { sum, tallyOfPlaywright, tallyOfStatus, tallyOfVitest, type Tally } from './tally'

/** `label` goes before each line of its output. */
type Step = (label?: string) => Promise<Tally>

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

function single(command: Command): Step {
  return async (label) => tallyOfStatus(await run(command, { label }))
}

const types: Step = async (label) => {
  const projects = ['.', 'build'].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => /^tsconfig.*\.json$/.test(name))
      .map((name) => join(folder, name)),
  )
  const tallies: Tally[] = []
  for (const project of projects)
    tallies.push(await single(tool('typescript', 'tsc', '--project', project))(label))
  return sum(tallies)
}

function unit(projects: string): Step {
  const flags = [`--project=${projects}`, '--maxWorkers=100%', '--reporter=default', '--reporter=json']
  const vitest = tool('vitest', 'vitest', 'run', ...flags)
  return async (label) =>
    tallyOfVitest(...(await reported((file) => run([...vitest, `--outputFile.json=${file}`], { label }))))
}

/** Runs one Playwright project. Where `prepare` finds something lacking, its tests are listed and counted as skipped. */
function endToEnd(project: string, prepare: (command: Command) => Found<Command>): Step {
  const output = `--output=test-results/${project}`
  const playwright = tool('@playwright/test', 'playwright', 'test', `--project=${project}`, output)
  const command: Command = [...playwright, '--forbid-only', '--reporter=list,json']
  return async (label) => {
    const ready = prepare(command)
    const outcome = await reported((file) =>
      run(ready.ok ? ready.value : [...command, '--list'], {
        label,
        env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, PLAYWRIGHT_JSON_OUTPUT_FILE: file },
      }),
    )
    const notice = ready.ok ? undefined : `${ready.refusal.why} ${ready.refusal.remedy}`
    return { ...tallyOfPlaywright(...outcome), notice }
  }
}

function onDisplay(command: Command): Found<Command> {
  return findXvfb() ? accept(command) : withDisplay(command)
}

function inElectron(command: Command): Found<Command> {
  const electron = findElectron()
  if (!electron.ok) return electron
  process.env.ELECTRON_EXEC_PATH = electron.value
  return onDisplay(command)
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

function underWine(command: Command): Found<Command> {
  const node = findWindowsNode()
  return node.ok ? inChromium(command) : node
}

const SVELTE_FLAGS = ['--workspace', 'src/renderer', '--tsconfig', './tsconfig.json', '--fail-on-warnings']

/** What `npm test` runs, in the order in which they start. The longest has the others beside it. */
export const USUAL_STEPS: Record<string, Step> = {
  build: single(BUILD),
  electron: endToEnd('electron', inElectron),
  eslint: single(tool('eslint', 'eslint', '--max-warnings=0')),
  prettier: single(tool('prettier', 'prettier', '--check', '.')),
  tsc: types,
  svelte: single(tool('svelte-check', 'svelte-check', ...SVELTE_FLAGS)),
  knip: single(tool('knip', 'knip')),
  unit: unit('!slow'),
  browser: endToEnd('browser', inChromium),
}

/** With those that `.ci/run` adds. The last two need `npm run package` first. */
export const STEPS: Record<string, Step> = {
  ...USUAL_STEPS,
  'slow-electron': endToEnd('slow-electron', inElectron),
  'slow-unit': unit('slow'),
  'slow-browser': endToEnd('slow-browser', inChromium),
  windows: endToEnd('windows', underWine),
  packaged: endToEnd('packaged', onDisplay),
  desktop: endToEnd('desktop', onLinuxDesktop),
}
