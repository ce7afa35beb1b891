/* `npm test -- [STEP…] [--no-skips]`. With no step named, it runs all but those that need `npm run package` first. */
import { ensureBuilt } from '../tools/bundle'
import { STEPS } from './steps'
import { describeTally, isSuccess, sum, type Tally } from './tally'

const NO_SKIPS = '--no-skips'
const NEED_PACKAGE = ['packaged', 'desktop']
const NEED_BUILD = ['unit', 'electron', 'browser']

function chosenSteps(words: string[]): string[] {
  const names = Object.keys(STEPS)
  const unknown = words.find((word) => !names.includes(word))
  if (unknown === undefined)
    return names.filter((name) => (words.length ? words.includes(name) : !NEED_PACKAGE.includes(name)))
  console.error(`There is no step "${unknown}". The steps are: ${names.join(', ')}.`)
  process.exit(2)
}

function printSummary(tallies: Map<string, Tally>): void {
  console.log('\n=== Summary')
  for (const [name, { passed, failed, skipped }] of tallies) {
    const verdict =
      failed > 0 ? `FAILED (${failed})` : skipped > 0 ? `SKIPPED (${skipped})` : `ok (${passed})`
    console.log(`${name.padEnd(10)}${verdict}`)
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
const steps = chosenSteps(words.filter((word) => word !== NO_SKIPS))
if (!steps.includes('build') && steps.some((name) => NEED_BUILD.includes(name))) await ensureBuilt()

const tallies = new Map<string, Tally>()
for (const name of steps) {
  console.log(`\n=== ${name}`)
  tallies.set(name, await STEPS[name]())
  if (tallies.get('build')?.failed) break
}

const total = sum([...tallies.values()])
printSummary(tallies)
console.log(`\n${describeTally(total)}`)
process.exitCode = isSuccess(total, !words.includes(NO_SKIPS)) ? 0 : 1
