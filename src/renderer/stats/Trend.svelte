<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { curveMonotoneX, line } from 'd3-shape'
  import type { TrendPoint } from '../../domain/stats/statistics'
  import { app } from '../app.svelte'
  import { mean } from '../../messages/numbers'
  import AsTable from './AsTable.svelte'

  const {
    title,
    measure,
    points,
    ceiling = Infinity,
  }: { title: string; measure: string; points: TrendPoint[]; ceiling?: number } = $props()

  const PLOT = { left: 34, right: 510, top: 10, bottom: 160 }
  const { stats, dates } = $derived(app.text)
  const values = $derived(points.map(({ value }) => value))
  const x = $derived(scaleLinear([0, points.length - 1], [PLOT.left, PLOT.right]))
  const y = $derived(
    scaleLinear(
      [Math.max(0, Math.min(...values) - 0.5), Math.min(ceiling, Math.max(...values) + 0.5)],
      [PLOT.bottom, PLOT.top],
    ).nice(4),
  )
  const path = $derived(line<number>((_, index) => x(index), y).curve(curveMonotoneX)(values))
</script>

<section class="card stack">
  <h2>{title}</h2>
  {#if points.length < 2}
    <p class="muted wait">{stats.trendNeedsMore}</p>
  {:else}
    {const [first, last] = $derived([points[0], points[points.length - 1]])}
    <svg
      viewBox="0 0 520 186"
      role="img"
      aria-label="{title}: {mean(first.value)} ({dates.day(first.day)}) → {mean(last.value)} ({dates.day(
        last.day,
      )})"
    >
      {#each y.ticks(4) as tick (tick)}
        <line x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
        <text x={PLOT.left - 8} y={y(tick) + 4} text-anchor="end">{tick}</text>
      {/each}
      <path d={path} />
      {#each points as { day, value }, index (index)}
        <circle cx={x(index)} cy={y(value)} r="3.2"><title>{dates.day(day)}: {mean(value)}</title></circle>
      {/each}
      <text x={PLOT.left} y="182">{dates.day(first.day)}</text>
      <text x={PLOT.right} y="182" text-anchor="end">{dates.day(last.day)}</text>
    </svg>
    <AsTable>
      <thead><tr><th>{stats.date}</th><th>{stats.plays}</th><th>{measure}</th></tr></thead>
      <tbody>
        {#each points as { day, count, value }, index (index)}
          <tr><td>{dates.day(day)}</td><td>{count}</td><td>{mean(value)}</td></tr>
        {/each}
      </tbody>
    </AsTable>
  {/if}
</section>

<style>
  .wait {
    margin: auto;
    padding: 2rem;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 12.5px;
  }

  path {
    fill: none;
    stroke: var(--stitch);
    stroke-width: 2.2;
  }

  circle {
    fill: var(--surface);
    stroke: var(--stitch);
    stroke-width: 2;
  }

  @media (forced-colors: active) {
    text {
      fill: CanvasText;
    }
  }
</style>
