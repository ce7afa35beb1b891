import { InvalidArgumentError, Option, type Command } from 'commander'
import { BOARD_COUNTS, type WordRules } from '../../../domain/games/word/rules'
import { languageTag } from '../../../domain/lists/languages'
import type { ListChoices } from '../../../domain/lists/list-reading'
import { WORD_LENGTHS } from '../../../domain/lists/word-list'
import { BUNDLED_LISTS, type BundledList } from '../../../domain/lists/bundled'
import { integerFrom, withEncodingFlag } from '../../options'

export interface WordFlags {
  list?: BundledList
  words?: string
  length?: number
  column?: Pick<ListChoices, 'columns' | 'columnName'>
  sheet?: string
  language?: string
  encoding?: string
  ignoreAccents?: boolean
  hard?: boolean
  strict?: boolean
  boards?: WordRules['boards']
  dodge?: true
}

function column(text: string): WordFlags['column'] {
  if (/^(0*|-\d+)$/.test(text.trim())) throw new InvalidArgumentError('Give a header, or a number from 1.')
  return /^\d+$/.test(text) ? { columns: [Number(text) - 1] } : { columnName: text }
}

function listLanguage(text: string): string {
  const tag = languageTag(text)
  if (!tag) throw new InvalidArgumentError('Give a language tag, as tr or pt-BR.')
  return tag
}

export function withRuleFlags(command: Command): Command {
  const length = integerFrom(WORD_LENGTHS.shortest, WORD_LENGTHS.longest)
  command
    .addOption(new Option('--list <list>', 'a bundled word list (default: en)').choices(BUNDLED_LISTS))
    .option('--words <file>', 'your own answers, in order; they are the only accepted guesses')
    .option('--length <n>', 'the word length to take from that file, 4 to 8', length)
    .option('--column <n|header>', 'the column of that file that holds the words, from 1', column)
    .option('--sheet <n|name>', 'the sheet of that workbook that holds the words, from 1')
    .option('--language <tag>', 'the language of that file, as tr (default: guessed)', listLanguage)
    .option('--ignore-accents', 'with that file, take eleve for élève')
  return withEncodingFlag(command)
    .addOption(
      new Option('--hard', 'keep greens in place and reuse every revealed letter').conflicts('strict'),
    )
    .option('--strict', 'every guess must fit all the clues so far')
}

function boardCount(text: string): WordRules['boards'] {
  const count = BOARD_COUNTS.find((count) => String(count) === text)
  if (!count) throw new InvalidArgumentError(`Give ${BOARD_COUNTS.join(' or ')}.`)
  return count
}

export function withBoardsFlag(command: Command): Command {
  const boards = new Option('--boards <n>', 'so many secrets share every guess: 2 or 4').argParser(boardCount)
  return command.addOption(boards.conflicts(['hard', 'strict', 'dodge']))
}
