import { gameOf } from '../games'
import type { Puzzle } from '../play/play'
import { accept, refuse, type Result } from '../result'
import { type Rules } from '../games'
import { isBundled } from '../lists/bundled'
import { STRICTNESSES } from '../clues/strictness'
import { DIGIT_COUNTS, INNINGS } from '../games/baseball/rules'
import { envelopesIn, seal } from './envelope'

export type Challenge = Pick<Puzzle, 'rules' | 'secret'>
export type CodeRefusal = { code: 'noCode' | 'codeMistyped' | 'codeNewer' }

const VERSION = 1
const OWN_LIST = ''

/** A payload is an index into this table, then the secret, and for an own list a space and its id. Only append. */
const RULES: Rules[] = [
  ...DIGIT_COUNTS.flatMap((digits) =>
    [false, true].flatMap((zero) =>
      ([null, INNINGS] as const).map((innings): Rules => ({ game: 'baseball', digits, zero, innings })),
    ),
  ),
  ...['en', 'ko', OWN_LIST].flatMap((list) =>
    STRICTNESSES.map((strictness): Rules => ({ game: 'word', list, strictness })),
  ),
]

function indexOf(rules: Rules): number {
  const values = new Map(Object.entries(rules))
  return RULES.findIndex((known) =>
    Object.entries(known).every(([name, value]) => values.get(name) === value),
  )
}

export function codeFor({ rules, secret }: Challenge): string {
  const isOwn = rules.game === 'word' && !isBundled(rules.list)
  const index = indexOf(isOwn ? { ...rules, list: OWN_LIST } : rules)
  const text = isOwn ? `${secret} ${rules.list}` : secret
  return seal({ version: VERSION, payload: [index, ...new TextEncoder().encode(text)] })
}

function challengeOf([index, ...bytes]: number[]): Result<Challenge, CodeRefusal> {
  const known = RULES[index]
  if (!known) return refuse({ code: 'codeNewer' })
  const [secret, ...id] = new TextDecoder().decode(Uint8Array.from(bytes)).split(' ')
  const rules = known.game === 'word' && known.list === OWN_LIST ? { ...known, list: id.join(' ') } : known
  const read = gameOf(rules).read(rules, secret)
  const listless = rules.game === 'word' && rules.list === OWN_LIST
  return read.ok && !listless ? accept({ rules, secret: read.value }) : refuse({ code: 'codeMistyped' })
}

/** Finds a code anywhere in `text`, whatever its case and spacing. */
export function readCode(text: string): Result<Challenge, CodeRefusal> {
  const found = envelopesIn(text)
  const envelope = found.find(Boolean)
  if (!envelope) return refuse({ code: found.length > 0 ? 'codeMistyped' : 'noCode' })
  return envelope.version === VERSION ? challengeOf(envelope.payload) : refuse({ code: 'codeNewer' })
}
