import { spell } from '../../src/domain/clues/spelling'
import { ownWords, readZipf, sourceModule } from './sources'
import type { Recipe } from './arrange'

const FAMILIAR_ZIPF = 3.3
const EVERYDAY_ZIPF = 4

/** wordfreq misses everyday compounds, so a familiar word that it lacks is no rarer than one that it barely has. */
function rarity(zipf: number, isFamiliar: boolean): number {
  if (!isFamiliar) return zipf > 0 ? 3 : 5
  return zipf >= EVERYDAY_ZIPF ? 0 : 1
}

/** Some of the source's entries hold old letters, which no key types. */
function isKoreanWord(word: string): boolean {
  return /^[가-힣]+$/.test(word) && spell(word).length === 6
}

async function nouns(name: string): Promise<string[]> {
  const file = `pd-korean-noun-list-for-wordles/src/${name}.js`
  return (await sourceModule<{ default: string[] }>(file)).default.filter(isKoreanWord)
}

function without(words: string[], file: string): string[] {
  const listed = ownWords(file)
  return words.filter((word) => !listed.has(word))
}

function addedNouns(): string[] {
  const words = [...ownWords('ko/added.txt')]
  const unfit = words.filter((word) => !isKoreanWord(word))
  if (unfit.length > 0) throw new Error(`In ko/added.txt, but not of six jamo: ${unfit.join(' ')}`)
  return words
}

/** The definitions have no source: resources/words/ko/definitions.tsv is edited in place. */
export async function koreanRecipe(): Promise<Recipe> {
  const [common, all, zipf] = await Promise.all([nouns('CommonNouns'), nouns('AllNouns'), readZipf('ko')])
  const frequent = all.filter((word) => zipf(word) >= FAMILIAR_ZIPF)
  const familiar = [...without(frequent, 'ko/unfamiliar.txt'), ...ownWords('ko/kept.txt')]
  const answers = without(common, 'ko/blocked.txt')
  const vetted = new Set([...answers, ...familiar])
  return {
    answers,
    // When two words share their jamo, the first spelling is kept.
    guesses: [...common, ...all, ...addedNouns()],
    familiar: { words: familiar, zipf, rarity: (word) => rarity(zipf(word), vetted.has(word)) },
  }
}
