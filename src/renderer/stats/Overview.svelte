<script lang="ts">
  import type { StatsView } from '../../bridge/calls/stats'
  import { app } from '../app.svelte'
  import Calendar from './Calendar.svelte'
  import { isFiltered, showDay } from './choices.svelte'
  import Distribution from './Distribution.svelte'
  import { mean } from '../../messages/numbers'
  import Scoreline, { mainFigures } from './Scoreline.svelte'
  import Trend from './Trend.svelte'

  const { view }: { view: StatsView } = $props()

  const { stats, dates } = $derived(app.text)
  const totals = $derived(view.statistics)
  const seconds = $derived(Math.ceil((totals.fastestWinMs ?? 0) / 1000))
  const fastest = $derived(seconds ? stats.fastest(dates.duration(seconds)) : undefined)
</script>

<Scoreline
  figures={[
    ...mainFigures(app.text, totals, view.lossless),
    { label: stats.bestResult, value: totals.fewestGuesses ?? mean(null), note: fastest },
  ]}
/>
<div class="columns">
  <section class="card stack">
    <h2>{stats.distribution}</h2>
    <Distribution
      distribution={totals.distribution}
      lost={view.lossless ? null : totals.played - totals.won}
      latest={view.latest}
      shortest={view.shortestWin}
    />
  </section>
  <Trend title={stats.trend} measure={stats.average} points={view.trend} />
</div>
<Calendar dailies={view.dailies} partial={isFiltered()} onday={showDay} />

<style>
  .columns {
    --column: 22rem;
    gap: var(--gap);
  }
</style>
