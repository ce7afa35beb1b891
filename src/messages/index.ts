import * as en from './en'
import * as ko from './ko'
import type { Language } from './language'

export type Messages = typeof en

export const MESSAGES: Record<Language, Messages> = { en, ko }
