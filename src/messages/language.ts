import type { Settings } from '../bridge/schemas'
import type * as en from './en'

export const LANGUAGES = ['ko', 'en'] as const
export type Language = (typeof LANGUAGES)[number]

export function languageOf(choice: Settings['language'], systemLocale: string): Language {
  if (choice !== 'system') return choice
  return /^ko\b/i.test(systemLocale) ? 'ko' : 'en'
}

/** One language alone, for a start that would otherwise wait for both. */
export function loadMessages(language: Language): Promise<typeof en> {
  return language === 'ko' ? import('./ko') : import('./en')
}
