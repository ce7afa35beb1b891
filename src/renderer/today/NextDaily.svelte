<script lang="ts" module>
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
</script>

<script lang="ts">
  import type { PlayView } from '../../bridge/calls/play'
  import { query } from '../query.svelte'
  import Countdown from './Countdown.svelte'

  /* After a daily: the day's next thing, or with all done, a practice game. */

  const { view, onpractise }: { view: PlayView; onpractise: () => void } = $props()

  const [today, drills] = [query('today', () => ({})), query('drillsToday', () => ({}))]
  const next = $derived(
    today.value &&
      drills.value &&
      (nextStep(today.value, drills.value) ?? { label: app.text.result.keepPractising, start: onpractise }),
  )
</script>

<button class="button primary" aria-busy={!next} onclick={next?.start}>
  {next?.label ?? app.text.app.loading}
</button>
{#if view.day === app.today}<Countdown />{/if}
