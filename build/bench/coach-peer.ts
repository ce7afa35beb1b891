import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Advice } from '../../src/domain/coach'
import { outputOf, percentile, standInCommand, timed, type CoachOptions } from './coach-timing'

interface Rival {
  name: string
  command: string
  /** The peer's time as a share of this command's. */
  share: number
}

const CLI = fileURLToPath(new URL('../../out/main/cli.cjs', import.meta.url))
const ROUNDS = 7
const PEER_TO_STAND_IN = 0.55

function rivalsOf(options: CoachOptions): Rival[] {
  const [{ answers, guesses, peer }, standIn] = [options, standInCommand(options)]
  return [
    peer && {
      name: 'peer at width 10',
      command: `${peer} -a "${guesses}" -h "${answers}" -w salet -n10`,
      share: 1,
    },
    standIn && { name: 'stand-in', command: standIn, share: PEER_TO_STAND_IN },
  ].filter((rival) => typeof rival === 'object')
}

/** The commands take turns, so that a noisy moment hits them alike. */
function medianTimes(commands: string[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    commands.map((command) => timed(() => outputOf(command))),
  )
  return commands.map((_, index) =>
    percentile(
      rounds.map((round) => round[index]),
      50,
    ),
  )
}

export function benchPeer(options: CoachOptions): void {
  const { answers, guesses } = options
  console.log(`\nCoach: the whole process, from salet (median of ${ROUNDS})`)
  if (!answers || !guesses) return console.log('  skipped: it needs the benchmark lists')
  if (!existsSync(CLI)) return console.log('  skipped: it needs `npm run build`')
  const command = `"${process.execPath}" "${CLI}" coach word --words "${answers}" --guesses "${guesses}" --try salet --json`
  const { expected, remaining } = JSON.parse(outputOf(command)) as Advice
  const rivals = rivalsOf(options)
  const [ours, ...theirs] = medianTimes([command, ...rivals.map((rival) => rival.command)])
  console.log(`  full-count: ${ours.toFixed(0)} ms, for a total of ${Math.round(expected * remaining)}`)
  rivals.forEach(({ name, share }, index) => {
    const ratio = (ours / (theirs[index] * share)).toFixed(2)
    console.log(
      `  ${name}: ${theirs[index].toFixed(0)} ms; our time over the peer's is ${ratio} (target: 0.25)`,
    )
  })
}
