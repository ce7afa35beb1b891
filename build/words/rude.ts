import { sourceJsonList, sourceModule } from './sources'

/** The words that either public filter is sure of. They miss slurs, so the lists are also read. */
export async function readRudeWords(): Promise<Set<string>> {
  const { cuss } = await sourceModule<{ cuss: Record<string, number> }>('cuss/index.js')
  const surelyRude = Object.keys(cuss).filter((word) => cuss[word] === 2)
  return new Set([...sourceJsonList('naughty-words/en.json'), ...surelyRude])
}
