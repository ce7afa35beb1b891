import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { outputOf, percentile, standInCommand, timed, type CoachOptions } from './coach-timing'
import { HISTORY, WORKLOADS, type Times } from './coach-workloads'

const SCRIPT = fileURLToPath(new URL('coach-process.ts', import.meta.url))

function measured(workload: string): Times & { megabytes: number } {
  return JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', SCRIPT, workload], { encoding: 'utf8' }),
  )
}

function spreadOf(times: number[]): string {
  return [50, 95, 100].map((percent) => percentile(times, percent).toFixed(0)).join(' / ')
}

function sumOf(times: number[]): number {
  return times.reduce((sum, time) => sum + time, 0)
}

export function benchSpeed(): void {
  console.log(
    "\nCoach: ms over a casual player's plays (median / 95th percentile / slowest), and memory's peak growth",
  )
  console.log(
    '  targets: for en, a hint and a first verdict within 300 ms at the 95th percentile; under 200 MB',
  )
  for (const name of Object.keys(WORKLOADS).filter((name) => name !== HISTORY)) {
    const { hints, reviews, topGuesses, megabytes } = measured(name)
    const verdicts = `first verdict ${spreadOf(reviews.map(([first]) => first))}, review ${spreadOf(reviews.map(sumOf))}`
    console.log(
      `  ${name}: hint ${spreadOf(hints)}, ${verdicts}, top five ${spreadOf(topGuesses)}, ${megabytes.toFixed(0)} MB`,
    )
  }
}

export function benchReviews(options: CoachOptions): void {
  const standIn = standInCommand(options)
  const timeStandIn = (): number[] => (standIn ? [0, 1].map(() => timed(() => outputOf(standIn))) : [])
  const [earlier, { reviews, megabytes }, later] = [timeStandIn(), measured(HISTORY), timeStandIn()]
  const total = sumOf(reviews.flat())
  console.log(`\nCoach: reviewing ${reviews.length} plays of en, ${reviews.flat().length} guesses`)
  console.log(`  ${(total / 1000).toFixed(1)} s, and ${megabytes.toFixed(0)} MB`)
  if (!standIn) return console.log('  no ratio: it needs the benchmark lists and --stand-in')
  const unit = percentile([...earlier, ...later], 50)
  console.log(
    `  stand-in: ${unit.toFixed(0)} ms; the reviews take ${(total / unit).toFixed(1)} times as long (target: 60 at most)`,
  )
}
