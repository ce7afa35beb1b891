import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { ProblemError } from '../problem-error'
import type { Store } from './store'

/* A line is a CRC-32 in hexadecimal, a space and some JSON. The database and the journal hold the very same lines. */

const SUM_LENGTH = 8
const NEWLINE = 10

function sumOf(json: string): string {
  return crc32(json).toString(16).padStart(SUM_LENGTH, '0')
}

export function lineOf(value: unknown): string {
  const json = JSON.stringify(value)
  return `${sumOf(json)} ${json}`
}

export function jsonIn(line: string): string {
  return line.slice(SUM_LENGTH + 1)
}

export function isSound(line: string): boolean {
  return line.startsWith(`${sumOf(jsonIn(line))} `) && jsonIn(line) !== ''
}

/** Of a sound line. */
export function valueIn<Value>(line: string): Value {
  return JSON.parse(jsonIn(line))
}

/** For a line that came from the database. */
export function verified(store: Store, line: string): string {
  if (!isSound(line)) throw new ProblemError({ code: 'storeDamaged', path: store.path })
  return line
}

export interface FileLines {
  sound: string[]
  unsound: number
  /** Whether it ends in part of a line, as after a kill or half a download. That part isn't among the `unsound`. */
  isCutShort: boolean
}

export function linesOfFile(path: string): FileLines {
  // Line by line, since a file can be longer than a text can.
  const [bytes, found] = [readFileSync(path), { sound: [] as string[], unsound: 0, isCutShort: false }]
  for (let start = 0, end; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start)
    const isLast = end < 0
    if (isLast) end = bytes.length
    const line = bytes.toString('utf8', start, end).trim()
    if (isSound(line)) found.sound.push(line)
    else if (isLast) found.isCutShort = true
    else if (line) found.unsound++
  }
  return found
}
