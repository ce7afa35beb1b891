import { grouped } from '../wording'

/** What `full-count review` prints beside the coach's own sentences. */
export const coachCommand = {
  unlisted: 'This is not in the word list, but it is reviewed all the same.',
  figures: (skill: number | null, luck: number): string => `skill ${skill ?? 'none'}, luck ${luck}`,
  left: (words: string[], more: number): string =>
    `Left: ${words.join(', ')}${more > 0 ? ` and ${grouped(more)} more` : ''}.`,
  overall: (figures: string): string => `Overall: ${figures}`,
}
