import { spell } from '../../../domain/clues/spelling'
import type { Stock } from '../../../domain/games/contract'
import type { WordRules } from '../../../domain/games/word/rules'
import { stockIn } from '../../../domain/games/word/variants'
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
  const choices = { length, sheet, language, encoding, ignoreAccents, ...column }
  const stock =
    words === undefined ? bundledList(flags, resources) : await ownListIn(words, choices, messages)
  const variant = {
    ...(flags.boards && { boards: flags.boards }),
    ...(flags.dodge && { dodge: flags.dodge }),
  }
  const rules: WordRules = { game: 'word', list: words === undefined ? list : 'own', strictness, ...variant }
  return { rules, stock: stockIn(rules, stock) }
}
