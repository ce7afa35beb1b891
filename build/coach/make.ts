// Assembles the solver's kernels, and writes the opening books that are missing. See docs/coach.md.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import type { Book } from '../../src/domain/coach/book'
import stored from '../../src/domain/coach/books.json'
import { massOf } from '../../src/domain/coach/position/pool'
import { situationOf } from '../../src/domain/coach/position/situation'
import { assembleKernels } from './assemble'
import { bookedGames, bookOf, nameOf, type BookedGame } from './books'

const kept: Record<string, Book | undefined> = stored

async function writeJson(path: string, value: unknown): Promise<void> {
  const filepath = fileURLToPath(new URL(`../../src/domain/coach/${path}`, import.meta.url))
  writeFileSync(
    filepath,
    await format(JSON.stringify(value), { ...(await resolveConfig(filepath)), filepath }),
  )
}

function namedBook(game: BookedGame): [string, Book] {
  const book = kept[nameOf(game)] ?? bookOf(game)
  const { guess, total = 0, lost = 0 } = book[''] ?? {}
  const { pool, candidates } = situationOf({ ...game.setting, clues: [] })
  const [mean, risk] = [total, lost].map((sum) => (sum / massOf(pool, candidates)).toFixed(4))
  const rules = Object.values(game.setting.rules).join(' ')
  console.log(`${rules}: ${Object.keys(book).length} pages; from ${guess}, mean ${mean}, risk ${risk}`)
  return [nameOf(game), book]
}

await writeJson('search/kernels.json', await assembleKernels())
await writeJson('books.json', Object.fromEntries(bookedGames().map(namedBook)))
