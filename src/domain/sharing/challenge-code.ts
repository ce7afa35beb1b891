import * as v from 'valibot'
import { GAME_NAMES, gameOf } from '../games'
import { Rules } from '../games/schemas'
import type { Puzzle } from '../play/play'
import { accept, refuse, type Result } from '../result'
import { SecretWriting } from '../schemas'
import { envelopesIn, seal } from './envelope'

export type Challenge = Pick<Puzzle, 'rules' | 'secret' | 'writing'>
export type CodeRefusal = { code: 'noCode' | 'codeMistyped' | 'codeNewer' | 'noCodeForRules' }

const VERSION = 1
/** All that may be left of a code that was cut off early. */
const BEGINNING = /\bFC\d-/i

/** A payload is a game's row, and then its text. */
function challengeOf([row, ...bytes]: number[]): Result<Challenge, CodeRefusal> {
  const text = new TextDecoder().decode(Uint8Array.from(bytes))
  const found = GAME_NAMES.map((game) => gameOf({ game }).fromCode({ row, text })).find(Boolean)
  if (!found) return refuse({ code: 'codeNewer' })
  const { rules, writing } = found
  const read = gameOf(rules).read(rules, found.secret)
  return read.ok && v.is(Rules, rules) && v.is(v.optional(SecretWriting), writing)
    ? accept({ ...found, secret: read.value })
    : refuse({ code: 'codeMistyped' })
}

/** Finds a code anywhere in `text`, whatever its case and spacing. */
export function readCode(text: string): Result<Challenge, CodeRefusal> {
  const found = envelopesIn(text)
  const envelope = found.find(Boolean)
  if (!envelope) return refuse({ code: found.length > 0 || BEGINNING.test(text) ? 'codeMistyped' : 'noCode' })
  return envelope.version === VERSION ? challengeOf(envelope.payload) : refuse({ code: 'codeNewer' })
}

function factsOf({ rules, secret }: Challenge): string {
  return JSON.stringify([Object.entries(rules).sort(), secret])
}

/** A code is given out only if it reads back as the same puzzle. */
export function codeFor(challenge: Challenge): Result<string, CodeRefusal> {
  const { row, text } = gameOf(challenge.rules).toCode(challenge.rules, challenge.secret, challenge.writing)
  const code = seal({ version: VERSION, payload: [row, ...new TextEncoder().encode(text)] })
  const read = readCode(code)
  return read.ok && factsOf(read.value) === factsOf(challenge)
    ? accept(code)
    : refuse({ code: 'noCodeForRules' })
}
