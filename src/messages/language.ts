import type { Settings } from '../bridge/schemas'

export const LANGUAGES = ['ko', 'en'] as const
export type Language = (typeof LANGUAGES)[number]

export function languageOf(choice: Settings['language'], systemLocale: string): Language {
  if (choice !== 'system') return choice
  return /^ko\b/i.test(systemLocale) ? 'ko' : 'en'
}
