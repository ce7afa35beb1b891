import type { Input } from '../../../bridge/calls'
import type { Rules } from '../../../domain/games'
import { go } from '../../shell/navigation'

export type Wish = Omit<Input<'extraDrills'>, 'language'>

/** What the Drills tab shows in place of today's set. */
export const request = $state<{ extra?: Wish; lesson?: Rules }>({})

export function openDrills(extra?: Wish): void {
  Object.assign(request, { extra, lesson: undefined })
  go('coach', 'drills')
}

export function openLesson(lesson: Rules): void {
  Object.assign(request, { extra: undefined, lesson })
  go('coach', 'drills')
}
