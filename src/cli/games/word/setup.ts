import { spell } from '../../../domain/clues/spelling'
import type { Stock } from '../../../domain/games/contract'
import type { WordRules } from '../../../domain/games/word/rules'
import type { Messages } from '../../../messages'
import { readBundledList } from '../../../services/word-lists'
import { BAD_CALL, Failure } from '../../terminal'
import { ownListIn } from '../../list-file'
import type { WordFlags } from './flags'

function bundledList(
  { list = 'en', length, column, sheet, language, encoding, ignoreAccents }: WordFlags,
  resources: string,
): Stock {
  if (column ?? sheet ?? language ?? encoding ?? ignoreAccents)
    throw new Failure(
      'error: --column, --sheet, --language, --encoding and --ignore-accents say how to read a file; give --words too',
      BAD_CALL,
    )
  const bundled = readBundledList(resources, list)
  if (length && length !== spell(bundled.answers[0]).length)
    throw new Failure(
      `error: the list '${list}' has no words of length ${length}; give --words too`,
      BAD_CALL,
    )
  return bundled
}

export async function wordSetup(
  flags: WordFlags,
  resources: string,
  messages: Messages,
): Promise<{ rules: WordRules; stock: Stock }> {
  const strictness = flags.strict ? 'strict' : flags.hard ? 'hard' : 'normal'
  const { words, list = 'en', length, column, sheet, language, encoding, ignoreAccents } = flags
  if (words === undefined)
    return { rules: { game: 'word', list, strictness }, stock: bundledList(flags, resources) }
  const own = await ownListIn(
    words,
    { length, sheet, language, encoding, ignoreAccents, ...column },
    messages,
  )
  return { rules: { game: 'word', list: 'own', strictness }, stock: own }
}
