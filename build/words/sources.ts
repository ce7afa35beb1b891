// The data packages are read as files, never imported, so the project's type check and linter
// pass without them.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

export const HERE = fileURLToPath(new URL('.', import.meta.url))

function sourcePath(file: string): string {
  const path = join(HERE, 'node_modules', file)
  if (existsSync(path)) return path
  throw new Error(`${file} is not installed. Run: npm ci --prefix build/words`)
}

export function sourceText(file: string): string {
  return readFileSync(sourcePath(file), 'utf8')
}

export function sourceLines(file: string): string[] {
  return sourceText(file).split(/\r?\n/).filter(Boolean)
}

export function sourceJsonList(file: string): string[] {
  return JSON.parse(sourceText(file)) as string[]
}

export async function sourceModule<Exports>(file: string): Promise<Exports> {
  return (await import(pathToFileURL(sourcePath(file)).href)) as Exports
}

/** A file of the wordfreq package, which comes from conda-forge and not from npm. */
export function wordfreqFile(file: string): Buffer {
  const path = join(HERE, 'conda', file)
  if (existsSync(path)) return readFileSync(path)
  throw new Error(`${file} is not installed. See "Remaking them" in docs/word-lists.md.`)
}

/** The lines of one of our own files in this folder, without comments. */
function ownLines(file: string): string[] {
  const lines = readFileSync(join(HERE, file), 'utf8').split(/\r?\n/)
  return lines.filter((line) => line.trim() !== '' && !line.startsWith('#'))
}

export function ownWords(file: string): Set<string> {
  return new Set(ownLines(file).flatMap((line) => line.trim().split(/\s+/)))
}

export function ownTable(file: string): string[][] {
  return ownLines(file).map((line) => line.split('\t'))
}
