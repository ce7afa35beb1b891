// Detectors such as chardet need sentences: given a short list, they take книга and 한글 for Arabic.
import iconv from 'iconv-lite'
import type { Encoding } from '../../domain/encodings'

/** How many of these letters are what one would expect, with part marks for the rarer ones. */
type Judge = (letters: string, languages: string) => number

function each(mark: (letter: string) => number): Judge {
  return (letters) => [...letters].reduce((sum, letter) => sum + mark(letter), 0)
}

function commonestFirst(alphabet: string): Judge {
  return each((letter) => (alphabet.includes(letter) ? 1 - alphabet.indexOf(letter) / 40 : 0))
}

const latin = each((letter) => (/\p{sc=Latin}/u.test(letter) ? 1 : 0))
const korean = each((letter) =>
  /^[ᄀ-ᄒ].[ᆨᆫᆯᆷᆸᆺᆻᆼ]?$/.test(letter.normalize('NFD')) ? 1 : /[ㄱ-ㅣ가-힣]/.test(letter) ? 0.6 : 0,
)
const japanese = each((letter) => (/[ぁ-ー]/.test(letter) ? 1 : /[一-龠]/.test(letter) ? 0.5 : 0))
const cyrillic = commonestFirst('оаеинтрслвкпмдуяыіьбгзчйхжшюц')

/** Of two that do equally well, the first is taken. */
const CODE_PAGES: [Encoding, languages: string, Judge][] = [
  ['windows-1252', 'en es de fr it pt sv da', latin],
  ['shift_jis', 'ja', japanese],
  ['cp949', 'ko', korean],
  ['windows-1254', 'tr', latin],
  ['windows-1250', 'pl cs hu ro hr', latin],
  ['windows-1251', 'ru uk sr', cyrillic],
  ['koi8-r', 'ru', cyrillic],
  ['windows-1253', 'el', commonestFirst('αοιετρςνσκλμπηάίόέυήγδωχφθύώβ')],
  ['windows-1255', 'he', commonestFirst('יוהמלרתבאשנםדחעקכפסןגטצז')],
  ['windows-1256', 'ar fa ur', commonestFirst('اليمروةنتبدعسقفحكهجأشصطخز')],
]

const PUNCTUATION = /[\u00a0«»°·–—‘’“”„•…€※→①-⑳■-◯、。]/g
/** A Latin letter against one of another script, or a word of nothing but accented ones. */
const ODD = /[a-z](?=[^\P{L}\p{sc=Latin}])|[^\P{L}\p{sc=Latin}](?=[a-z])|(?<![a-z])[à-ž](?=[à-ž]{2})/gu

const LATE_CAPITAL = /\p{Ll}(?![A-Z])\p{Lu}/gu

/** The encoding in which the bytes look most like some language, or like the given one. */
export function likeliestCodePage(sample: Buffer, language = ''): Encoding {
  const suited = CODE_PAGES.filter(([, languages]) => languages.split(' ').includes(language.split('-')[0]))
  const scored = (suited.length > 0 ? suited : CODE_PAGES).map(([encoding, languages, judge]) => {
    const cased = iconv.decode(sample, encoding)
    const text = cased.replaceAll('İ', 'ı').toLowerCase()
    const telling = text.replace(/[\0-\x7f]/g, '')
    const marks = judge(telling, languages) + 0.9 * (telling.match(PUNCTUATION)?.length ?? 0)
    return {
      encoding,
      score:
        (marks - (text.match(ODD)?.length ?? 0) - (cased.match(LATE_CAPITAL)?.length ?? 0)) /
        (telling.length || 1),
    }
  })
  return scored.reduce((best, other) => (other.score > best.score ? other : best)).encoding
}
