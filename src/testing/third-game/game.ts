import * as v from 'valibot'
import { stockOfAll, type Game } from '../../domain/games/contract'
import { accept, refuse } from '../../domain/result'

/* Four of six colours, with repeats and counted feedback. It exists to prove that a game is one folder. */

interface ColourRules {
  game: 'colours'
  turns: 10 | null
}

const COLOURS = [...'bgoprw']
const LENGTH = 4
const CODE_ROW = 250
const DEFAULTS: ColourRules = { game: 'colours', turns: 10 }

function secretsOf(length: number): string[] {
  return length === 0
    ? ['']
    : secretsOf(length - 1).flatMap((start) => COLOURS.map((colour) => start + colour))
}

export const colours: Game<ColourRules> = {
  options: { turns: v.nullable(v.literal(10)) },
  defaults: DEFAULTS,
  firstMode: 'daily',
  series: ({ turns }) => `colours:${turns ?? 0}`,
  read(_, text) {
    if (![...text].every((tile) => COLOURS.includes(tile))) return refuse({ code: 'notLetters' })
    if (text.length === LENGTH) return accept(text)
    return refuse({ code: text.length < LENGTH ? 'tooShort' : 'tooLong', length: LENGTH, unit: 'letter' })
  },
  feedback: 'count',
  limit: ({ turns }) => turns,
  stock: () => stockOfAll(secretsOf(LENGTH), COLOURS, secretsOf(LENGTH)),
  // Its code leaves out the option, so that a test can see the other rules refused.
  toCode: (_, text) => ({ row: CODE_ROW, text }),
  fromCode: ({ row, text }) => (row === CODE_ROW ? { rules: DEFAULTS, secret: text } : undefined),
  search: { widths: [1, 3, 10, 30, Infinity], crowding: 0.4, symmetric: true },
}
