// wordfreq's word frequencies. What is made from them is under CC BY-SA 4.0.
import { gunzipSync } from 'node:zlib'
import { sourceModule, wordfreqFile } from './sources'

/** The Zipf value of a word: 3 is once in a million words, 4 ten times as often. It is 0 for an unlisted word. */
export type Zipf = (word: string) => number

const FILES = { en: 'large_en', ko: 'small_ko' }

/** A header, then the words of each hundredth of a Zipf, from 9 downwards. */
type Buckets = [unknown, ...string[][]]

/** Every word that wordfreq lists for a language, commonest first, with its Zipf value. */
async function readFrequencies(language: keyof typeof FILES): Promise<Map<string, number>> {
  const { decode } = await sourceModule<{ decode: (bytes: Uint8Array) => Buckets }>(
    '@msgpack/msgpack/dist.esm/index.mjs',
  )
  const [, ...buckets] = decode(gunzipSync(wordfreqFile(`wordfreq/data/${FILES[language]}.msgpack.gz`)))
  return new Map(buckets.flatMap((words, at) => words.map((word) => [word, (900 - at) / 100] as const)))
}

export async function readZipf(language: keyof typeof FILES): Promise<Zipf> {
  const frequencies = await readFrequencies(language)
  return (word) => frequencies.get(word) ?? 0
}
