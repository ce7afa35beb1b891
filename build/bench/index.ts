import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir, totalmem } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ensureBuilt } from '../tools/bundle'
import { findElectron, hasDisplay, withDisplay, type Found } from '../tools/machine'
import { run } from '../tools/run'
import { coachParts } from './coach'
import { benchFriends } from './friends'
import { benchHistory } from './history'
import { benchIdleReview } from './idle-review'
import { benchResults } from './results'
import { benchSharing } from './sharing'
import { benchLongHistory, benchRest, benchStartUp, benchTyping, type Bench } from './window/parts'

const USAGE =
  'npm run bench -- [PART…] [--answers FILE --guesses FILE] [--games FILE] [--peer COMMAND] [--stand-in COMMAND] [--earlier FILE]'
const TEXT = { type: 'string' } as const

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { answers: TEXT, guesses: TEXT, games: TEXT, peer: TEXT, 'stand-in': TEXT, earlier: TEXT },
})

function orSkip<Value>(part: string, found: Found<Value>): Value | undefined {
  if (found.ok) return found.value
  console.log(`SKIPPED ${part}: ${found.refusal.why} ${found.refusal.remedy}`)
}

function withElectron(measure: (bench: Bench) => Promise<void>): (part: string) => Promise<void> {
  return async (part) => {
    const electron = orSkip(part, findElectron())
    if (!electron) return
    if (!hasDisplay()) {
      const again = orSkip(
        part,
        withDisplay([process.execPath, 'build/setup.js', 'build/bench/index.ts', part]),
      )
      if (again && (await run(again, { env: { ...process.env, BENCH_NESTED: '1' } })) !== 0)
        process.exitCode = 1
      return
    }
    const scratch = mkdtempSync(join(tmpdir(), 'full-count-bench-'))
    await measure({ electron, scratch }).finally(() => rmSync(scratch, { recursive: true, maxRetries: 5 }))
  }
}

const PARTS: Record<string, (part: string) => unknown> = {
  start: withElectron(benchStartUp),
  rest: withElectron(benchRest),
  typing: withElectron(benchTyping),
  'long-history': withElectron(benchLongHistory),
  size: async (part) => orSkip(part, findElectron()) && (await import('./window/size')).benchSize(),
  history: () => benchHistory(),
  sharing: () => benchSharing(values.earlier),
  'idle-review': () => benchIdleReview(),
  results: () => benchResults(),
  friends: () => benchFriends(),
  ...coachParts({ ...values, standIn: values['stand-in'] }),
}

/** `coach` stands for all the parts whose names begin with it. */
function partsNamed(name: string): string[] {
  return Object.keys(PARTS).filter((part) => part === name || part.startsWith(`${name}-`))
}

if (positionals.some((name) => partsNamed(name).length === 0)) {
  console.error(`${USAGE}\nThe parts are: ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}

await ensureBuilt()
const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`
if (!process.env.BENCH_NESTED) console.log(`${machine}, ${process.platform}, Node ${process.versions.node}`)
const parts = positionals.length > 0 ? positionals.flatMap(partsNamed) : Object.keys(PARTS)
for (const part of parts) await PARTS[part](part)
