import { InvalidArgumentError, Option, type Command } from 'commander'
import { isDay, isMonth, type Day, type Month } from '../domain/days'
import { LANGUAGES, type Language } from '../messages/language'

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

export function month(text: string): Month {
  if (!isMonth(text)) throw new InvalidArgumentError('Give a month, as 2026-06.')
  return text
}

export function language(fallback: Language): Option {
  return new Option('--lang <language>', 'the language to speak').choices(LANGUAGES).default(fallback)
}

export function withDataFlags(command: Command): Command {
  return command
    .option('--data <dir>', 'the data folder (default: the desktop app’s)')
    .option('--player <name>', 'whose history to use (default: the first player’s)')
    .addOption(language('en'))
}

/** Adds `--encoding`. The table of names is loaded only if one is given. */
export function withEncodingFlag(command: Command): Command {
  return command
    .option('--encoding <name>', 'the file’s encoding, as cp949 or windows-1252 (default: guessed)')
    .hook('preAction', async () => {
      const { encoding } = command.opts<{ encoding?: string }>()
      if (encoding !== undefined && !(await import('iconv-lite')).default.encodingExists(encoding))
        command.error(
          `error: no encoding is named '${encoding}'. Give one such as utf-8, cp949 or windows-1252.`,
        )
    })
}
