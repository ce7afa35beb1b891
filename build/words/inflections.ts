import type { PartOfSpeech, Sense } from './wordnet'

export interface Dictionary {
  senses: Map<string, Sense[]>
  /** Each irregular form with its base: began → begin. */
  irregularVerbs: Map<string, string>
  irregularPlurals: Map<string, string>
}

/** What a word would be without a regular -s or -ed ending. */
export function regularStems(word: string): string[] {
  if (/(ies|ied)$/.test(word)) return [`${word.slice(0, -3)}y`, word.slice(0, -1)]
  if (/(es|[^e]ed)$/.test(word))
    return [word.slice(0, -1), word.slice(0, -2), ...undoubled(word.slice(0, -2))]
  if (/[^s]s$/.test(word)) return [word.slice(0, -1)]
  return []
}

function undoubled(stem: string): string[] {
  return /(.)\1$/.test(stem) ? [stem.slice(0, -1)] : []
}

/** The verbs that a word in -ed or -ing may be a form of, likeliest first: "hoped" is hope before hop. */
function verbStems(word: string): string[] {
  if (word.endsWith('ed')) return regularStems(word)
  const stem = word.slice(0, -3)
  // "singing" is not from singe.
  return stem.endsWith('ng') ? [stem, `${stem}e`] : [`${stem}e`, stem, ...undoubled(stem)]
}

function adjectiveStems(word: string): string[] {
  const stem = word.replace(/e(r|st)$/, '')
  return stem === word ? [] : [`${stem}e`, stem, ...undoubled(stem), stem.replace(/i$/, 'y')]
}

function firstOf(part: PartOfSpeech, stems: string[], { senses }: Dictionary): string | undefined {
  return stems.find((stem) => senses.get(stem)?.some((sense) => sense.part === part))
}

/** A definition such as "past tense of ache". WordNet's own sense of such a form is often a rare one. */
export function asVerbForm(word: string, dictionary: Dictionary): string[] | undefined {
  const isPast = /[^e]ed$/.test(word)
  if (!isPast && !word.endsWith('ing')) return undefined
  const verb = firstOf('verb', [dictionary.irregularVerbs.get(word) ?? '', ...verbStems(word)], dictionary)
  return verb ? [word, 'verb', `${isPast ? 'past tense' : 'present participle'} of ${verb}`] : undefined
}

/** A definition of an irregular form, a comparative or a superlative. */
export function asOtherForm(word: string, dictionary: Dictionary): string[] | undefined {
  const singular = dictionary.irregularPlurals.get(word)
  if (singular) return [word, 'noun', `plural of ${singular}`]
  const verb = dictionary.irregularVerbs.get(word)
  if (verb) return [word, 'verb', `a past form of ${verb}`]
  const adjective = firstOf('adjective', adjectiveStems(word), dictionary)
  const degree = word.endsWith('r') ? 'comparative' : 'superlative'
  return adjective ? [word, 'adjective', `${degree} of ${adjective}`] : undefined
}
