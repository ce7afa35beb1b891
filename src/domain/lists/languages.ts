import { tidy } from '../clues/spelling'
import { unaccented } from './folding'

/** A language that nothing is known of. */
export const UNDETERMINED = 'und'

/** Each language's letters beyond a to z. Of those that explain a list equally well, the first is taken. */
const LATIN = {
  es: 'áéíóúñü',
  de: 'äöüß',
  fr: 'àâçéèêëîïôùûüÿœæ',
  it: 'àèéìòù',
  pt: 'áàâãçéêíóôõú',
  sv: 'åäöé',
  da: 'åæøé',
  tr: 'çğıöşüâîû',
  az: 'çəğıöşü',
  pl: 'ąćęłńóśźż',
  cs: 'áčďéěíňóřšťúůýž',
  hu: 'áéíóöőúüű',
  ro: 'ăâîșțşţ',
  hr: 'čćđšž',
  is: 'áðéíóúýþæö',
  vi: 'àáâãèéêìíòóôõùúýăđĩũơưẠ-ỹ',
}

/** Each script, with its languages and their letters. A language with none given has the whole script. */
const SCRIPTS: Record<string, Record<string, string>> = {
  Latin: LATIN,
  Hangul: { ko: '' },
  Cyrillic: { ru: 'а-яё', uk: 'а-щьюяєіїґ', sr: 'а-ик-шђјљњћџ' },
  Greek: { el: '' },
  Arabic: { ar: 'ء-ي', fa: 'ء-يپچژکگی', ur: 'ء-يپچژکگیٹڈڑںھہے' },
  Hebrew: { he: '' },
  Hiragana: { ja: '' },
  Katakana: { ja: '' },
  Han: { zh: '' },
  Devanagari: { hi: '' },
  Bengali: { bn: '' },
  Tamil: { ta: '' },
  Thai: { th: '' },
  Armenian: { hy: '' },
  Georgian: { ka: '' },
  Ethiopic: { am: '' },
}

/** The languages on offer. A list in any other plays as `UNDETERMINED`. */
export const LIST_LANGUAGES = [...new Set(['en', ...Object.values(SCRIPTS).flatMap(Object.keys)])]

/** An English list may hold a café or an İzmir. */
const LOANWORD_SHARE = 0.03
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u

let alphabets: [language: string, letters: RegExp][] | undefined

function allAlphabets(): [language: string, letters: RegExp][] {
  return (alphabets ??= Object.entries(SCRIPTS).flatMap(([script, languages]) =>
    Object.entries(languages).map(([tag, letters]): [string, RegExp] => [
      tag,
      new RegExp(`[${letters || `\\p{sc=${script}}`}]`, 'gu'),
    ]),
  ))
}

/** A language's letters beyond a to z, with ranges as in a regular expression. Empty if none are known. */
export function latinLettersOf(language: string): string {
  return Object.entries(LATIN).find(([tag]) => tag === language.split('-')[0])?.[1] ?? ''
}

/** The language whose alphabet has the most of these letters. Of several, the one that is `favoured`, or else the first. */
function closestAlphabet(letters: string, favoured?: string): string {
  const lower = tidy(letters.replaceAll('İ', 'ı'))
  const counts = allAlphabets().map(([language, pattern]) => ({
    language,
    count: lower.match(pattern)?.length ?? 0,
  }))
  const most = Math.max(1, ...counts.map(({ count }) => count))
  const closest = counts.filter(({ count }) => count === most).map(({ language }) => language)
  return closest.find((language) => language === favoured) ?? closest[0] ?? UNDETERMINED
}

/** The languages in which a header may name any other. */
const SPOKEN = ['en', 'ko', 'es', 'fr', 'de', 'it', 'pt', 'tr', 'ru', 'ja', 'zh']

function namesIn(spoken: string): [name: string, language: string][] {
  const names = new Intl.DisplayNames(spoken, { type: 'language' })
  const named = SPOKEN.includes(spoken) ? LIST_LANGUAGES : [spoken, 'en']
  return named.map((language) => [unaccented(tidy(names.of(language) ?? language)), language])
}

let languageNames: Map<string, string> | undefined

/** The language that a word such as "Spanish", "Español" or "영어" names. */
export function languageNamed(name: string): string | undefined {
  return (languageNames ??= new Map(LIST_LANGUAGES.flatMap(namesIn))).get(unaccented(tidy(name)))
}

/** The language of some words, by their letters. Where those leave it open, it is the one that their header `named`. */
export function guessLanguage(words: readonly string[], named?: string): string {
  const sample = words.map((word) => word.normalize('NFC'))
  const telling = sample.filter((word) => /(?![a-zA-Z])\p{L}/u.test(word))
  if (telling.length <= sample.length * LOANWORD_SHARE) return named ?? 'en'
  return closestAlphabet(telling.join(''), named)
}

/** Japanese is written in three scripts at once. A script that is not named here counts as one with all the others. */
const WRITTEN_IN = [
  'Latin',
  'Hangul',
  'Hiragana Katakana Han',
  'Cyrillic',
  'Greek',
  'Arabic',
  'Hebrew',
  'Devanagari',
]
let scriptPatterns: RegExp[] | undefined

function patternOf(scripts: string): RegExp {
  return new RegExp(`^[${scripts.replace(/(\w+) ?/g, '\\p{sc=$1}')}\\p{M}\\p{Lm}]+$`, 'u')
}

/** Undefined for a word that mixes Latin or Hangul with another script. */
export function scriptOf(word: string): string | undefined {
  const at = (scriptPatterns ??= WRITTEN_IN.map(patternOf)).findIndex((pattern) => pattern.test(word))
  return WRITTEN_IN[at] ?? (/[\p{sc=Latin}\p{sc=Hangul}]/u.test(word) ? undefined : 'other')
}

export function directionOf(text: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr'
}

/** A well-formed tag such as `tr` or `pt-BR`, as it is usually written. */
export function languageTag(text: string): string | undefined {
  try {
    return /^[a-z]{2,3}(?![a-z])/i.test(text)
      ? Intl.getCanonicalLocales(text.replaceAll('_', '-'))[0]
      : undefined
  } catch {
    return undefined
  }
}
