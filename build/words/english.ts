import { definitions } from './definitions'
import {
  americanWords,
  ownTable,
  ownWords,
  readRudeWords,
  readZipf,
  sourceLines,
  wordsOfEveryDialect,
  type Zipf,
} from './sources'
import { asVerbForm, regularStems, type Dictionary } from './inflections'
import type { Recipe } from './arrange'
import { readIrregularForms, readSenses, type Sense } from './wordnet'

/** The sources that the English lists share, read once. */
interface Sources extends Dictionary {
  accepted: string[]
  known: Set<string>
  rude: Set<string>
  /** SCOWL's words up to levels 35 and 50. */
  tiers: Set<string>[]
  zipf: Zipf
}

interface EnglishList {
  length: number
  /** The least Zipf value of a familiar word. */
  familiarFrom: number
  /** The words from which the answers are filtered. Changing this moves everybody's daily word. */
  eligible: (sources: Sources) => string[]
}

function isWellAttested(senses: Sense[] = []): boolean {
  return senses.length >= 3 || senses.some((sense) => sense.tagged > 0)
}

function attestedWords({ senses }: Sources): string[] {
  return [...americanWords(40), ...americanWords(50).filter((word) => isWellAttested(senses.get(word)))]
}

/** Longer words are plenty, so only the frequent ones are taken, and none in -ing. */
function frequentWords({ zipf }: Sources): string[] {
  return americanWords(35).filter((word) => zipf(word) >= 3.3 && !word.endsWith('ing'))
}

const LISTS: Record<string, EnglishList> = {
  en: { length: 5, familiarFrom: 2, eligible: attestedWords },
  en4: { length: 4, familiarFrom: 2.5, eligible: () => americanWords(40) },
  en6: { length: 6, familiarFrom: 2.5, eligible: frequentWords },
  en7: { length: 7, familiarFrom: 2.5, eligible: frequentWords },
}

async function readSources(): Promise<Sources> {
  const known = wordsOfEveryDialect()
  return {
    accepted: [...sourceLines('word-list/words.txt'), ...known, ...ownWords('everyday.txt')],
    known: new Set(known),
    tiers: [35, 50].map((level) => new Set(americanWords(level))),
    rude: await readRudeWords(),
    irregularPlurals: readIrregularForms('noun'),
    irregularVerbs: readIrregularForms('verb'),
    senses: readSenses((word) => /^[a-z]{2,7}$/.test(word)),
    zipf: await readZipf('en'),
  }
}

function isRegularForm(word: string, { known }: Sources): boolean {
  return regularStems(word).some((stem) => known.has(stem))
}

function answers(name: string, list: EnglishList, sources: Sources): string[] {
  const blocked = ownWords(`${name}/blocked.txt`)
  const isInflected = (word: string): boolean =>
    sources.irregularPlurals.has(word) || isRegularForm(word, sources)
  const passed = list.eligible(sources).filter((word) => !isInflected(word) && !sources.rude.has(word))
  return [...passed, ...ownWords(`${name}/kept.txt`)].filter((word) => !blocked.has(word))
}

function familiar(name: string, list: EnglishList, sources: Sources): string[] {
  const unfamiliar = ownWords(`${name}/unfamiliar.txt`)
  const isPlural = (word: string): boolean => word.endsWith('s') && isRegularForm(word, sources)
  const passed = [...sources.known].filter(
    (word) => sources.zipf(word) >= list.familiarFrom && !isPlural(word) && !sources.rude.has(word),
  )
  return [...passed, ...ownWords(`${name}/familiar.txt`)].filter((word) => !unfamiliar.has(word))
}

/** The Zipf value from which a word is an everyday one, in each of the tiers and outside them. */
const EVERYDAY_FROM = [2.5, 3.5, 4]

/** A word's chance halves with each such step below that. */
const ZIPF_STEP = 0.5

/** An irregular plural must be this much more frequent, as WOMEN is and NOVAE is not. */
const PLURAL_ZIPF = 1.5

/** Puzzles all but never take a regular plural, and seldom another inflected form. */
function formHalvings(word: string, sources: Sources): number {
  if (isRegularForm(word, sources)) return word.endsWith('s') ? 8 : 4
  return word.length > 5 && asVerbForm(word, sources) ? 2 : 0
}

function rarity(word: string, sources: Sources): number {
  const tier = sources.tiers.filter((words) => !words.has(word)).length
  const needed = EVERYDAY_FROM[tier] + (sources.irregularPlurals.has(word) ? PLURAL_ZIPF : 0)
  return Math.max(0, Math.ceil((needed - sources.zipf(word)) / ZIPF_STEP)) + formHalvings(word, sources)
}

function recipe(name: string, list: EnglishList, sources: Sources): Recipe {
  const hasShape = (word: string): boolean => word.length === list.length && /^[a-z]+$/.test(word)
  return {
    answers: answers(name, list, sources).filter(hasShape),
    guesses: sources.accepted.filter(hasShape),
    familiar: {
      words: familiar(name, list, sources).filter(hasShape),
      zipf: sources.zipf,
      rarity: (word) => rarity(word, sources),
    },
    define: (_, words) => definitions(words, sources, ownTable(`${name}/overrides.tsv`)),
  }
}

/** The recipe of each English list, by its name. */
export async function englishRecipes(): Promise<[string, Recipe][]> {
  const sources = await readSources()
  return Object.entries(LISTS).map(([name, list]) => [name, recipe(name, list, sources)])
}
