import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Definition, Stock } from '../domain/games/contract'
import { manifestOf, type BundledList } from '../domain/lists/bundled'
import { wordStock } from '../domain/lists/word-list'

function definitionsIn(lines: string[], language: string | undefined): Map<string, Definition> {
  const rows = lines.map((line) => line.split('\t') as [string, Definition['partOfSpeech'], string])
  return new Map(rows.map(([word, partOfSpeech, text]) => [word, { partOfSpeech, text, language }]))
}

/** The familiar words and the definitions are read when they are first needed. */
export function readBundledList(resources: string, list: BundledList): Stock {
  const manifest = manifestOf(list)
  const lines = (file: string): string[] =>
    readFileSync(join(resources, 'words', list, file), 'utf8')
      .trimEnd()
      .split(/\r?\n/)
  let familiar: string[] | undefined
  let definitions: Map<string, Definition> | undefined
  return wordStock({
    ...{ answers: lines('answers.txt'), accepted: lines('guesses.txt'), nounsOnly: manifest?.nounsOnly },
    get familiar() {
      return (familiar ??= lines('familiar.txt'))
    },
    get practice() {
      return manifest?.practice === 'familiar' ? this.familiar : this.answers
    },
    definitionOf: (word) =>
      (definitions ??= definitionsIn(lines('definitions.tsv'), manifest?.language)).get(word),
  })
}
