// Writes resources/words. See docs/word-lists.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { arrange, likeliestFirst, type Recipe } from './arrange'
import { englishRecipes } from './english'
import { koreanRecipe } from './korean'
import { HERE, licences, ownTable } from './sources'
import { weightLines, weightOf } from './weights'

function write(file: string, lines: string[]): void {
  const path = join(HERE, '../../resources/words', file)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, lines.map((line) => `${line.trimEnd()}\n`).join(''))
  console.log(`${file}: ${lines.length} lines`)
}

function writeList(name: string, recipe: Recipe): void {
  const list = arrange(recipe, ownTable(`${name}/replacements.tsv`))
  const familiar = likeliestFirst(list, recipe.familiar)
  const [vetted, defined] = [new Set(familiar), recipe.define?.(list.answers, familiar)]
  const weigh = (word: string): number => weightOf(recipe.familiar.rarity(word), vetted.has(word))
  write(`${name}/answers.txt`, list.answers)
  write(`${name}/guesses.txt`, list.guesses)
  write(`${name}/familiar.txt`, familiar)
  write(`${name}/weights.tsv`, weightLines(list.guesses, weigh))
  if (defined) write(`${name}/definitions.tsv`, defined)
}

writeList('ko', await koreanRecipe())

for (const [name, recipe] of await englishRecipes()) writeList(name, recipe)

for (const [name, text] of Object.entries(licences()))
  write(`licences/${name}.txt`, text.trimEnd().split(/\r?\n/))
