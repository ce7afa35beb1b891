<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { grouped } from '../../messages/wording'
  import { app } from '../app.svelte'

  const { distribution, latest }: { distribution: Record<string, number>; latest: number | null } = $props()

  const BARS = { fewest: 6, most: 10 }
  const { stats } = $derived(app.text)
  const longest = $derived(Math.max(BARS.fewest, ...Object.keys(distribution).map(Number)))

  /** The last bar also takes every longer win. */
  const bars = $derived(
    Array.from({ length: Math.min(longest, BARS.most) }, (_, index) => {
      const holds = (turns: number): boolean => Math.min(turns, BARS.most) === index + 1
      const wins = Object.entries(distribution).reduce(
        (sum, [turns, count]) => sum + (holds(Number(turns)) ? count : 0),
        0,
      )
      return {
        turns: `${index + 1}${longest > BARS.most && holds(longest) ? '+' : ''}`,
        wins,
        isLatest: holds(latest ?? 0),
      }
    }),
  )
  const width = $derived(scaleLinear([0, Math.max(1, ...bars.map(({ wins }) => wins))], [0, 76]))
</script>

<section class="card stack">
  <h2 id="distribution-title">{stats.distribution}</h2>
  <ol aria-labelledby="distribution-title">
    {#each bars as { turns, wins, isLatest } (turns)}
      <li>
        <span class="unseen">{stats.bar(turns, wins)}{isLatest ? `, ${stats.latest}` : ''}</span>
        <b aria-hidden="true">{turns}</b>
        <span class={['bar', { isLatest }]} style:width="{width(wins)}%"></span>
        <span class="muted" aria-hidden="true">{grouped(wins)}{isLatest ? ` · ${stats.latest}` : ''}</span>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: grid;
    flex: 1;
    gap: 0.22rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45rem;
    white-space: nowrap;
  }

  b {
    flex: none;
    width: 1.7rem;
    text-align: end;
  }

  .bar {
    flex: none;
    height: 82%;
    border: 1px solid transparent;
    border-radius: 0.25rem;
    background: var(--edge);
  }

  .isLatest {
    background: var(--stitch);
  }
</style>
