import { assemble } from 'es-hangul'
import { keyOf } from '../../domain/clues/spelling'

const SYLLABLES = /^[가-힣]+$/

const JOINED: Record<string, string> = {
  ㅏㅣ: 'ㅐ',
  ㅑㅣ: 'ㅒ',
  ㅓㅣ: 'ㅔ',
  ㅕㅣ: 'ㅖ',
  ㄱㄱ: 'ㄲ',
  ㄷㄷ: 'ㄸ',
  ㅂㅂ: 'ㅃ',
  ㅅㅅ: 'ㅆ',
  ㅈㅈ: 'ㅉ',
}

/** Between two vowels, ㄱㄱ and ㅅㅅ end one syllable and begin the next, as in 학교. */
const PAIR =
  /[ㅏㅑㅓㅕ]ㅣ|(ㄷㄷ|ㅂㅂ|ㅈㅈ)(?=[ㅏ-ㅣ])|(?<![ㅏ-ㅣ])(ㄱㄱ|ㅅㅅ)(?=[ㅏ-ㅣ])|(ㄱㄱ|ㅅㅅ)(?![ㅏ-ㅣ])/g

function assembled(key: string): string {
  try {
    return assemble([...key.replace(PAIR, (pair) => JOINED[pair])])
  } catch {
    return key
  }
}

/** A Korean word as syllables, however it was typed. Undefined if its jamo make none. */
export function asSyllables(word: string): string | undefined {
  if (SYLLABLES.test(word)) return word
  const key = keyOf(word)
  const syllables = assembled(key)
  return SYLLABLES.test(syllables) && keyOf(syllables) === key ? syllables : undefined
}
