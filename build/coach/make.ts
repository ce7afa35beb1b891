// Writes the opening books. See docs/coach.md.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { bookName, type Book } from '../../src/domain/coach/book'
import stored from '../../src/domain/coach/books.json'
import { lexiconOf } from '../../src/domain/coach/lexicon'
import { bookedGames, type Game } from './games'
import { bookOf } from './pages'

const FILE = fileURLToPath(new URL('../../src/domain/coach/books.json', import.meta.url))
const kept: Record<string, Book | undefined> = process.argv.includes('--all') ? {} : stored

function entryOf(game: Game): [string, Book] {
  const name = bookName(game.rules, lexiconOf(game.rules, game.pool))
  const book = kept[name] ?? bookOf(game)
  console.log(
    `${name}: ${Object.keys(book).length} pages, ${book['']?.total} guesses from ${book['']?.guess}`,
  )
  return [name, book]
}

const json = JSON.stringify(Object.fromEntries(bookedGames().map(entryOf)))
writeFileSync(FILE, await format(json, { ...(await resolveConfig(FILE)), filepath: FILE }))
