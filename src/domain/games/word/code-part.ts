import { STRICTNESSES } from '../../clues/strictness'
import { BUNDLED_LISTS, manifestOf } from '../../lists/bundled'
import type { CodePart } from '../contract'
import type { WordRules } from './rules'

/* A list has a row for each strictness. All own lists share theirs, and add a space and their id to the secret. */

const OWN_LISTS_ROW = 18

function firstRowOf(list: string): number {
  return manifestOf(list)?.firstCodeRow ?? OWN_LISTS_ROW
}

export function toCode({ list, strictness }: WordRules, secret: string): CodePart {
  const row = firstRowOf(list) + STRICTNESSES.indexOf(strictness)
  return { row, text: manifestOf(list) ? secret : `${secret} ${list}` }
}

export function fromCode({ row, text }: CodePart): { rules: WordRules; secret: string } | undefined {
  const [secret, ...id] = text.split(' ')
  const list = [...BUNDLED_LISTS, id.join(' ')].find((list) => STRICTNESSES[row - firstRowOf(list)])
  if (list === undefined) return undefined
  return { rules: { game: 'word', list, strictness: STRICTNESSES[row - firstRowOf(list)] }, secret }
}
