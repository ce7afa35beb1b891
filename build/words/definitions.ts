import { asOtherForm, asVerbForm, type Dictionary } from './inflections'
import type { PartOfSpeech, Sense } from './wordnet'

const PARTS = [
  'noun',
  'verb',
  'adjective',
  'adverb',
  'preposition',
  'pronoun',
  'conjunction',
  'determiner',
  'interjection',
]
const LONGEST = 100

/** The first sense of the part of speech that was met most often; failing that, of the one with most senses. */
function mainSense(senses: Sense[]): Sense | undefined {
  const of = (part: PartOfSpeech): Sense[] => senses.filter((sense) => sense.part === part)
  const tagged = (part: PartOfSpeech): number => of(part).reduce((sum, sense) => sum + sense.tagged, 0)
  return [...senses].sort(
    (a, b) =>
      tagged(b.part) - tagged(a.part) ||
      of(b.part).length - of(a.part).length ||
      PARTS.indexOf(a.part) - PARTS.indexOf(b.part) ||
      a.rank - b.rank,
  )[0]
}

/** A gloss without its examples, asides and further clauses. */
function shortened(gloss: string): string {
  const withoutAsides = gloss.replace(/\s*\([^()]*\)/g, '')
  const [clause = ''] = withoutAsides.split(/;|:? "/)
  return clause
    .replaceAll('`', "'")
    .replace(/[\s:,.]+$/, '')
    .trim()
}

/** Nothing where the main sense is offensive: such a word needs an override, or to be blocked. */
function fromWordNet(word: string, senses: Sense[] = []): string[] | undefined {
  const sense = mainSense(senses)
  return sense && !sense.offensive ? [word, sense.part, shortened(sense.gloss)] : undefined
}

function isUsable([, part = '', text = '', ...rest]: string[]): boolean {
  return PARTS.includes(part) && text !== '' && text.length <= LONGEST && rest.length === 0
}

function derived(word: string, dictionary: Dictionary): string[] {
  return (
    asVerbForm(word, dictionary) ??
    fromWordNet(word, dictionary.senses.get(word)) ??
    asOtherForm(word, dictionary) ?? [word]
  )
}

/** One line for each word: the word, its part of speech and a short definition. */
export function definitions(words: string[], dictionary: Dictionary, ownRows: string[][]): string[] {
  const overrides = new Map(ownRows.map((row) => [row[0], row]))
  // Alphabetical, so that the file doesn't give away tomorrow's word.
  const rows = [...words].sort().map((word) => overrides.get(word) ?? derived(word, dictionary))
  const lacking = rows.filter((row) => !isUsable(row)).map(([word]) => word)
  if (lacking.length > 0) throw new Error(`Give a short definition in overrides.tsv: ${lacking.join(' ')}`)
  return rows.map((row) => row.join('\t'))
}
