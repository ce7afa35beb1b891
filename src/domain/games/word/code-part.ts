import { STRICTNESSES } from '../../clues/strictness'
import { BUNDLED_LISTS, manifestOf } from '../../lists/bundled'
import { foldFor, type SecretWriting, type Writing } from '../../lists/folding'
import { languageTag } from '../../lists/languages'
import type { CodePart } from '../contract'
import { BOARD_COUNTS, type WordRules } from './rules'

/*
 * A list has a row for each strictness, and its text is the secret. All own lists share their rows, and add their id.
 * Those that know their language say "spelling language moreKeys id", with other rows if they ignore accents.
 * Several boards have a row for their number, and put the row that one board would have before its text.
 */

type Puzzle = { rules: WordRules; secret: string; writing?: SecretWriting }

const OWN_LISTS_ROW = 18
const WRITING_ROWS = { counted: 240, ignored: 243 }
const BOARDS_ROWS = { 2: 98, 4: 99 }

function firstRowOf(list: string): number {
  return manifestOf(list)?.firstCodeRow ?? OWN_LISTS_ROW
}

function secretOf(spelling: string, writing: Writing): string {
  return foldFor(writing, [spelling])(spelling)
}

/** Only the spelling is sent, since the secret follows from it. In a list that mixes both kana it may not. */
function withWriting({ list, strictness }: WordRules, secret: string, writing: SecretWriting): CodePart {
  const spelling = secretOf(writing.spelling, writing) === secret ? writing.spelling : secret
  const row = WRITING_ROWS[writing.ignoreAccents ? 'ignored' : 'counted'] + STRICTNESSES.indexOf(strictness)
  return { row, text: [spelling, writing.language, writing.moreKeys, list].join(' ') }
}

function plainCode(rules: WordRules, secret: string, writing?: SecretWriting): CodePart {
  if (writing && secretOf(secret, writing) === secret) return withWriting(rules, secret, writing)
  const row = firstRowOf(rules.list) + STRICTNESSES.indexOf(rules.strictness)
  return { row, text: manifestOf(rules.list) ? secret : `${secret} ${rules.list}` }
}

function fromWritingRow({ row, text }: CodePart): Puzzle | undefined {
  const [spelling, tag = '', moreKeys = '', ...id] = text.split(' ')
  const ignoreAccents = row >= WRITING_ROWS.ignored
  const [strictness, language] = [
    STRICTNESSES[row - WRITING_ROWS[ignoreAccents ? 'ignored' : 'counted']],
    languageTag(tag),
  ]
  if (!strictness || !language) return undefined
  const writing = { language, ignoreAccents, spelling, moreKeys }
  return {
    rules: { game: 'word', list: id.join(' '), strictness },
    secret: secretOf(spelling, writing),
    writing,
  }
}

function fromPlainCode({ row, text }: CodePart): Puzzle | undefined {
  const [secret, ...id] = text.split(' ')
  const list = [...BUNDLED_LISTS, id.join(' ')].find((list) => STRICTNESSES[row - firstRowOf(list)])
  if (list === undefined) return fromWritingRow({ row, text })
  return { rules: { game: 'word', list, strictness: STRICTNESSES[row - firstRowOf(list)] }, secret }
}

/** A secret that dodges has no code: this one doesn't read back as such, and so is never given out. */
export function toCode(rules: WordRules, secret: string, writing?: SecretWriting): CodePart {
  const { row, text } = plainCode(rules, secret, writing)
  return rules.boards ? { row: BOARDS_ROWS[rules.boards], text: `${row} ${text}` } : { row, text }
}

export function fromCode(part: CodePart): Puzzle | undefined {
  const boards = BOARD_COUNTS.find((count) => BOARDS_ROWS[count] === part.row)
  if (!boards) return fromPlainCode(part)
  const [row, ...rest] = part.text.split(' ')
  const plain = fromPlainCode({ row: Number(row), text: rest.join(' ') })
  return plain && { ...plain, rules: { ...plain.rules, boards } }
}
