<script lang="ts" module>
  import type { Statistics } from '../../domain/stats/statistics'
  import type { Messages } from '../../messages'
  import { mean, percent } from '../../messages/numbers'
  import { grouped } from '../../messages/wording'

  /** The figures that our games and the other games both have. */
  export function mainFigures(
    { stats }: Messages,
    totals: Omit<Statistics, 'fewestGuesses' | 'fastestWinMs'>,
    lossless = false,
  ): { label: string; value: string | number; note?: string }[] {
    const losable = <Figure,>(figure: Figure): Figure[] => (lossless ? [] : [figure])
    return [
      { label: stats.played, value: grouped(totals.played) },
      ...losable({ label: stats.winRate, value: percent(totals.winRate), note: stats.wins(totals.won) }),
      { label: stats.average, value: mean(totals.average) },
      ...losable({ label: stats.winStreak, value: totals.winStreak, note: stats.best(totals.bestWinStreak) }),
      { label: stats.dayStreak, value: totals.dayStreak, note: stats.best(totals.bestDayStreak) },
    ]
  }
</script>

<script lang="ts">
  const { figures }: { figures: { label: string; value: string | number; note?: string }[] } = $props()
</script>

<ul class="panel">
  {#each figures as { label, value, note } (label)}
    <li aria-label={label}>
      <span class="label">{label}</span>
      <b>{value}</b>
      {#if note}<span class="muted">{note}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.7rem;
  }

  li {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 0.3rem;
    text-align: center;
  }

  .label {
    align-self: end;
  }

  b {
    padding-block: 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--cell);
    font-size: 2.2rem;
    font-weight: 820;
    text-shadow: 0 0 0.6em rgb(255 250 220 / 28%);
  }
</style>
