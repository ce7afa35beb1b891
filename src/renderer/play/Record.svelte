<script lang="ts">
  import { seriesOf, type Rules } from '../../domain/games'
  import { grouped } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { mean, percent } from '../../messages/numbers'
  import { latest } from '../stats/latest.svelte'

  /* The player's standing under these rules, beside a result. */

  const { rules, daily }: { rules: Rules; daily: boolean } = $props()

  const { stats } = $derived(app.text)
  const reply = latest('stats', () => ({ filter: { series: seriesOf(rules) } }))
  const figures = $derived(reply.value?.statistics)
  const shown = $derived([
    [stats.played, figures && grouped(figures.played)],
    [stats.winRate, figures && percent(figures.winRate)],
    [stats.average, figures && mean(figures.average)],
    daily ? [stats.dayStreak, figures?.dayStreak] : [stats.winStreak, figures?.winStreak],
  ])
</script>

<dl>
  {#each shown as [label, value] (label)}
    <div>
      <dt class="muted">{label}</dt>
      <dd>{value ?? mean(null)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    justify-content: space-between;
    gap: 0.6rem;
    padding: 0.6rem 0.4rem;
    border-block: 1px solid var(--line);
    text-align: center;
  }

  dd {
    font-size: 1.5rem;
    font-weight: 800;
    line-height: 1.2;
  }

  @media (max-height: 700px) {
    dl {
      display: none;
    }
  }
</style>
