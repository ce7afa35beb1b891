import { benchPeer } from './coach-peer'
import { benchReviews, benchSpeed } from './coach-speed'
import { benchFairCoach, benchOptima } from './coach-strength'
import type { CoachOptions } from './coach-timing'

export function coachParts(options: CoachOptions): Record<string, () => void> {
  return {
    'coach-peer': () => benchPeer(options),
    'coach-speed': benchSpeed,
    'coach-reviews': () => benchReviews(options),
    'coach-optima': () => benchOptima(options),
    'coach-fair': benchFairCoach,
  }
}
