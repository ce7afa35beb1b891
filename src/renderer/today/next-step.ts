import type { Output } from '../../bridge/calls'
import type { TodayView } from '../../bridge/calls/today'
import { app } from '../app.svelte'
import { openDrills } from '../coach/places.svelte'
import { showPlay } from '../shell/navigation'

/** The first daily that isn't over, and after the dailies the drills. */
export function nextStep(
  { dailies }: TodayView,
  drills: Output<'drillsToday'>,
): { label: string; start: () => void } | undefined {
  const { today } = app.text
  const view = dailies.find(({ view }) => !view.ending)?.view
  if (view)
    return {
      label: today.next(app.titleOf(view.rules)),
      start: () => showPlay(view),
    }
  return drills.done < drills.total
    ? { label: today.next(today.drills), start: () => openDrills() }
    : undefined
}
