import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { manifestOf, type BundledList } from '../domain/lists/bundled'
import type { Definition, WordList } from '../domain/lists/word-list'

function definitionsIn(lines: string[], language: string | undefined): Map<string, Definition> {
  const rows = lines.map((line) => line.split('\t') as [string, Definition['partOfSpeech'], string])
  return new Map(rows.map(([word, partOfSpeech, text]) => [word, { partOfSpeech, text, language }]))
}

/** The familiar words and the definitions are read when they are first needed. */
export function readBundledList(resources: string, list: BundledList): WordList {
  const manifest = manifestOf(list)
  const lines = (file: string): string[] =>
    readFileSync(join(resources, 'words', list, file), 'utf8')
      .trimEnd()
      .split(/\r?\n/)
  let familiar: string[] | undefined
  let definitions: Map<string, Definition> | undefined
  return {
    ...{ answers: lines('answers.txt'), guesses: lines('guesses.txt'), nounsOnly: manifest?.nounsOnly },
    get familiar() {
      return (familiar ??= lines('familiar.txt'))
    },
    get practice() {
      return manifest?.practice === 'familiar' ? this.familiar : this.answers
    },
    definitionOf: (word) =>
      (definitions ??= definitionsIn(lines('definitions.tsv'), manifest?.language)).get(word),
  }
}
