import type { PlayView } from '../../../bridge/calls/play'
import { isJamo } from '../../../domain/clues/spelling'

export function isKorean({ keys }: PlayView): boolean {
  return keys.flat().some(isJamo)
}
