import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import type { Chance } from '../../src/domain/play/selector'
import { scramble } from '../../src/domain/scramble'

/** `answers`, `guesses` and `games` are the paths of the benchmark lists and of real games; `peer` and `standIn` are commands. */
export interface CoachOptions {
  answers?: string
  guesses?: string
  games?: string
  peer?: string
  standIn?: string
}

export function timed(task: () => unknown): number {
  const start = performance.now()
  task()
  return performance.now() - start
}

export function percentile(values: number[], percent: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]
}

export function seededChance(): Chance {
  let draws = 0
  return (below) => scramble(++draws) % below
}

export function readWords(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split(/\s+/)
}

export function outputOf(command: string): string {
  return execSync(command, { encoding: 'utf8' })
}

export function standInCommand({ standIn, answers, guesses }: CoachOptions): string | undefined {
  return standIn && answers && guesses && `${standIn} "${answers}" "${guesses}"`
}

/** The stand-in's times, as the unit of speed. None without it. */
export function standInTimes(options: CoachOptions): number[] {
  const standIn = standInCommand(options)
  return standIn ? [0, 1].map(() => timed(() => outputOf(standIn))) : []
}
