import type { PlayView } from '../../../bridge/views'
import { isJamo } from '../../../domain/clues/spelling'

export function isKorean({ keys }: PlayView): boolean {
  return keys.flat().some(isJamo)
}
