import type { Messages } from '.'
import type { Language } from './language'

/** One language alone, for a start that would otherwise wait for both. */
export function loadMessages(language: Language): Promise<Messages> {
  return language === 'ko' ? import('./ko') : import('./en')
}
