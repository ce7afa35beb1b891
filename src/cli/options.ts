import { InvalidArgumentError, Option, type Command } from 'commander'
import { isDay, type Day } from '../domain/days'
import { languageTag } from '../domain/lists/languages'
import type { ListChoices } from '../domain/lists/list-reading'
import { WORD_LENGTHS } from '../domain/lists/word-list'
import { BUNDLED_LISTS, type BundledList } from '../domain/lists/bundled'
import { DIGIT_COUNTS, type BaseballRules } from '../domain/games/baseball/rules'
import { LANGUAGES, type Language } from '../messages/language'

export interface BaseballFlags {
  digits?: BaseballRules['digits']
  zero?: boolean
}

export interface WordFlags {
  list?: BundledList
  words?: string
  length?: number
  column?: Pick<ListChoices, 'columns' | 'columnName'>
  language?: string
  ignoreAccents?: boolean
  hard?: boolean
  strict?: boolean
}

export interface Spoken {
  lang: Language
}

export function integerFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
  }
}

export function day(text: string): Day {
  if (!isDay(text)) throw new InvalidArgumentError('Give a real date, as 2026-06-01.')
  return text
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

export function language(fallback: Language): Option {
  return new Option('--lang <language>', 'the language to speak').choices(LANGUAGES).default(fallback)
}

export function withBaseballFlags(command: Command): Command {
  const digits = integerFrom(Math.min(...DIGIT_COUNTS), Math.max(...DIGIT_COUNTS))
  return command
    .option('--digits <n>', 'digits in the number: 3 (default), 4 or 5', digits)
    .option('--zero', 'use 0 too')
}

export function withWordFlags(command: Command): Command {
  const length = integerFrom(WORD_LENGTHS.shortest, WORD_LENGTHS.longest)
  return command
    .addOption(new Option('--list <list>', 'a bundled word list (default: en)').choices(BUNDLED_LISTS))
    .option('--words <file>', 'your own answers, in order; they are the only accepted guesses')
    .option('--length <n>', 'the word length to take from that file, 4 to 8', length)
    .option('--column <n|header>', 'the column of that file that holds the words, from 1', column)
    .option('--language <tag>', 'the language of that file, as tr (default: guessed)', listLanguage)
    .option('--ignore-accents', 'with that file, take eleve for élève')
    .addOption(
      new Option('--hard', 'keep greens in place and reuse every revealed letter').conflicts('strict'),
    )
    .option('--strict', 'every guess must fit all the clues so far')
}

export function withDataFlags(command: Command): Command {
  return command
    .option('--data <dir>', 'the data folder (default: the desktop app’s)')
    .option('--player <name>', 'whose history to use (default: the first player’s)')
    .addOption(language('en'))
}
