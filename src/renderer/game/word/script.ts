import type { PlayView } from '../../../bridge/views'
import { isJamo } from '../../../domain/spelling'

export function isKorean({ keys }: PlayView): boolean {
  return keys.flat().some(isJamo)
}
