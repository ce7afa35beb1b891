<script lang="ts">
  import type { PlayView } from '../../bridge/calls/play'
  import { app } from '../app.svelte'
  import { query } from '../query.svelte'
  import Countdown from '../ui/Countdown.svelte'
  import { nextStep } from './next-step'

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
