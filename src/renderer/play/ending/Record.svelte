<script lang="ts">
  import { mean, percent } from '../../../messages/numbers'
  import { grouped } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import { query } from '../../query.svelte'
  import Distribution from '../../stats/Distribution.svelte'
  import type { PlayView } from '../../../bridge/calls/play'

  /* The player's standing under these rules, beside a result. */

  const { view }: { view: PlayView } = $props()

  const { stats } = $derived(app.text)
  const reply = query('stats', () => (void view.ending?.leftOut, { filter: { series: view.series } }))
  const totals = $derived(reply.value?.statistics)
  const lossless = $derived(reply.value?.lossless ?? view.limit === null)
  const streak = $derived(
    view.mode === 'daily'
      ? [stats.dayStreak, totals?.dayStreak]
      : !lossless && [stats.winStreak, totals?.winStreak],
  )
  const shown = $derived([
    [stats.played, totals && grouped(totals.played)],
    lossless ? [stats.bestResult, totals?.fewestGuesses] : [stats.winRate, totals && percent(totals.winRate)],
    [stats.average, totals && mean(totals.average)],
    ...(streak ? [streak] : []),
  ])
</script>

<div>
  <dl>
    {#each shown as [label, value] (label)}
      <div>
        <dd>{value ?? mean(null)}</dd>
        <dt class="muted">{label}</dt>
      </div>
    {/each}
  </dl>
  <Distribution
    distribution={totals?.distribution ?? {}}
    shortest={view.variant.boards}
    lost={lossless ? null : totals ? totals.played - totals.won : 0}
    latest={view.ending?.leftOut ? null : view.ending?.solved ? view.clues.length : 'lost'}
  />
</div>

<style>
  div:has(> dl) {
    display: grid;
    flex: 4 0 auto;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1rem;
    max-height: 17rem;
    font-size: 0.9rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.2rem 0.9rem;
    align-content: space-evenly;
    text-align: center;
  }

  dt {
    font-size: 0.8rem;
  }

  dd {
    font-size: 1.5rem;
    font-weight: 800;
    line-height: 1.1;
  }
</style>
