// Writes resources/words. See docs/word-lists.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { arrange, likeliestFirst, type Recipe } from './arrange'
import { englishRecipes } from './english'
import { koreanRecipe } from './korean'
import { HERE, licences, ownTable } from './sources'

function write(file: string, lines: string[]): void {
  const path = join(HERE, '../../resources/words', file)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, lines.map((line) => `${line.trimEnd()}\n`).join(''))
  console.log(`${file}: ${lines.length} lines`)
}

function writeList(name: string, recipe: Recipe): void {
  const list = arrange(recipe, ownTable(`${name}/replacements.tsv`))
  const familiar = recipe.familiar && likeliestFirst(list, recipe.familiar.words, recipe.familiar.zipf)
  const defined = recipe.define?.(list.answers, familiar ?? list.answers)
  write(`${name}/answers.txt`, list.answers)
  write(`${name}/guesses.txt`, list.guesses)
  if (familiar) write(`${name}/familiar.txt`, familiar)
  if (defined) write(`${name}/definitions.tsv`, defined)
}

writeList('ko', await koreanRecipe())

for (const [name, recipe] of await englishRecipes()) writeList(name, recipe)

for (const [name, text] of Object.entries(licences()))
  write(`licences/${name}.txt`, text.trimEnd().split(/\r?\n/))
