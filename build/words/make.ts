// Writes resources/words. See docs/word-lists.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { BundledList } from '../../src/domain/rules'
import { arrange, type WordList } from './arrange'
import { definitions } from './definitions'
import { englishAnswers, englishGuesses, isEnglishWord } from './english'
import { koreanAnswers, koreanGuesses } from './korean'
import { licences } from './licences'
import { HERE, ownTable } from './sources'
import { readSenses } from './wordnet'

function write(file: string, lines: string[]): void {
  const path = join(HERE, '../../resources/words', file)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, lines.map((line) => `${line.trimEnd()}\n`).join(''))
  console.log(`${file}: ${lines.length} lines`)
}

function writeList(name: BundledList, words: WordList): WordList {
  const list = arrange(words, ownTable(`${name}/replacements.tsv`))
  write(`${name}/answers.txt`, list.answers)
  write(`${name}/guesses.txt`, list.guesses)
  return list
}

const senses = readSenses(isEnglishWord)
const english = writeList('en', { answers: await englishAnswers(senses), guesses: englishGuesses() })
write('en/definitions.tsv', definitions(english.answers, senses, ownTable('en/overrides.tsv')))
writeList('ko', { answers: await koreanAnswers(), guesses: await koreanGuesses() })
for (const [name, text] of Object.entries(licences()))
  write(`licences/${name}.txt`, text.trimEnd().split(/\r?\n/))
