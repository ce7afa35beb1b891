import { spell } from '../../src/domain/spelling'
import { ownWords, sourceModule } from './sources'

/** Some of the source's entries hold old letters, which no key types. */
function isKoreanWord(word: string): boolean {
  return /^[가-힣]+$/.test(word) && spell(word).length === 6
}

async function nouns(name: string): Promise<string[]> {
  const file = `pd-korean-noun-list-for-wordles/src/${name}.js`
  return (await sourceModule<{ default: string[] }>(file)).default.filter(isKoreanWord)
}

export async function koreanGuesses(): Promise<string[]> {
  // The common nouns come first, so theirs is the spelling kept when two words share their jamo.
  return [...(await nouns('CommonNouns')), ...(await nouns('AllNouns'))]
}

export async function koreanAnswers(): Promise<string[]> {
  const blocked = ownWords('ko/blocked.txt')
  return (await nouns('CommonNouns')).filter((word) => !blocked.has(word))
}
