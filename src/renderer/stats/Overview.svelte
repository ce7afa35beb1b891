<script lang="ts">
  import type { StatsView } from '../../bridge/calls/stats'
  import { grouped } from '../../messages/wording'
  import { app } from '../app.svelte'
  import Calendar from './Calendar.svelte'
  import Distribution from './Distribution.svelte'
  import { mean, percent } from '../../messages/numbers'
  import Scoreline from './Scoreline.svelte'
  import Trend from './Trend.svelte'

  const { view }: { view: StatsView } = $props()

  const { stats, dates } = $derived(app.text)
  const figures = $derived(view.statistics)
  const seconds = $derived(Math.ceil((figures.fastestWinMs ?? 0) / 1000))
  const fastest = $derived(
    seconds ? stats.fastest(dates.duration(Math.floor(seconds / 60), seconds % 60)) : undefined,
  )
</script>

<Scoreline
  figures={[
    { label: stats.played, value: grouped(figures.played) },
    { label: stats.winRate, value: percent(figures.winRate), note: stats.wins(figures.won) },
    { label: stats.average, value: mean(figures.average) },
    { label: stats.winStreak, value: figures.winStreak, note: stats.best(figures.bestWinStreak) },
    { label: stats.dayStreak, value: figures.dayStreak, note: stats.best(figures.bestDayStreak) },
    { label: stats.bestResult, value: figures.fewestGuesses ?? mean(null), note: fastest },
  ]}
/>
<div class="columns">
  <section class="card stack">
    <h2>{stats.distribution}</h2>
    <Distribution
      distribution={figures.distribution}
      lost={figures.played - figures.won}
      latest={view.latestWin}
    />
  </section>
  <Trend title={stats.trend} measure={stats.average} points={view.trend} />
</div>
<Calendar dailies={view.dailies} />

<style>
  .columns {
    --column: 22rem;
    gap: var(--gap);
  }
</style>
