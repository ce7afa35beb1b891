/* `npm test -- [STEP…] [--no-skips]` */
import { ensureBuilt } from '../tools/bundle'
import { STEPS, USUAL_STEPS } from './steps'
import { describeTally, isSuccess, sum, type Tally } from './tally'

const NO_SKIPS = '--no-skips'
const NEEDS_BUILD = /unit|electron|browser|windows/

/** `slow` stands for all the steps whose names begin with it. */
function chosenSteps(words: string[]): string[] {
  if (words.length === 0) return Object.keys(USUAL_STEPS)
  const names = Object.keys(STEPS)
  const isNamed = (name: string, word: string): boolean => name === word || name.startsWith(`${word}-`)
  const unknown = words.find((word) => !names.some((name) => isNamed(name, word)))
  if (unknown === undefined) return names.filter((name) => words.some((word) => isNamed(name, word)))
  console.error(`There is no step "${unknown}". The steps are: ${names.join(', ')}.`)
  process.exit(2)
}

/** Two steps run side by side, so that one works while the other waits for a window or the disk. */
async function runSteps(names: string[]): Promise<Map<string, Tally>> {
  const [waiting, tallies] = [[...names], new Map<string, Tally>()]
  const runNext = async (): Promise<void> => {
    const [name] = waiting.splice(0, 1)
    const startedAt = performance.now()
    console.log(`=== ${name}`)
    tallies.set(name, await STEPS[name](names.length > 1 ? name : undefined))
    console.log(`=== ${name} took ${Math.round((performance.now() - startedAt) / 1000)} s`)
  }
  const runRest = async (): Promise<void> => {
    while (waiting.length > 0) await runNext()
  }
  if (names[0] === 'build') await runNext()
  else if (names.some((name) => NEEDS_BUILD.test(name))) await ensureBuilt()
  if (!tallies.get('build')?.failed) await Promise.all([runRest(), runRest()])
  return tallies
}

function printSummary(tallies: Map<string, Tally>): void {
  console.log('\n=== Summary')
  for (const [name, { passed, failed, skipped }] of tallies) {
    const verdict =
      failed > 0 ? `FAILED (${failed})` : skipped > 0 ? `SKIPPED (${skipped})` : `ok (${passed})`
    console.log(`${name.padEnd(15)}${verdict}`)
  }
  for (const [name, { skipped, notice }] of tallies) {
    if (skipped === 0) continue
    const lines = [
      `${skipped} TESTS OF "${name}" WERE SKIPPED, as listed above.`,
      notice ?? 'They skip themselves.',
    ]
    console.log(['', '!'.repeat(80), ...lines, '!'.repeat(80)].join('\n'))
  }
}

const words = process.argv.slice(2)
const tallies = await runSteps(chosenSteps(words.filter((word) => word !== NO_SKIPS)))
const total = sum([...tallies.values()])
printSummary(tallies)
console.log(`\n${describeTally(total)}`)
process.exitCode = isSuccess(total, !words.includes(NO_SKIPS)) ? 0 : 1
