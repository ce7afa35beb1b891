<script lang="ts">
  import { grouped } from '../../messages/wording'
  import { app } from '../app.svelte'

  interface Props {
    distribution: Record<string, number>
    /** With `null` there is no bar for losses. */
    lost: number | null
    latest: number | 'lost' | null
    /** No win can be shorter. */
    shortest?: number
  }

  const { distribution, lost, latest, shortest = 1 }: Props = $props()

  const BARS = { fewest: 6, most: 10 }
  const { stats } = $derived(app.text)
  const longest = $derived(Math.max(shortest - 1 + BARS.fewest, ...Object.keys(distribution).map(Number)))

  /** The last bar also takes every longer win. */
  const bars = $derived(
    Array.from({ length: Math.min(longest, BARS.most) }, (_, index) => {
      const holds = (turns: number): boolean => Math.min(turns, BARS.most) === index + 1
      const wins = Object.entries(distribution).reduce(
        (sum, [turns, count]) => sum + (holds(Number(turns)) ? count : 0),
        0,
      )
      const turns = `${index + 1}${longest > BARS.most && holds(longest) ? '+' : ''}`
      return {
        turns,
        count: wins,
        said: stats.bar(turns, wins),
        isLatest: latest !== 'lost' && holds(latest ?? 0),
      }
    })
      .slice(shortest - 1)
      .concat(
        lost === null
          ? []
          : { turns: 'X', count: lost, said: stats.lossBar(lost), isLatest: latest === 'lost' },
      ),
  )
  const most = $derived(Math.max(1, ...bars.map(({ count }) => count)))
</script>

<ol aria-label={stats.distribution}>
  {#each bars as { turns, count, said, isLatest } (turns)}
    <li>
      <span class="unseen">{said}{isLatest ? `, ${stats.latest}` : ''}</span>
      <b aria-hidden="true">{turns}</b>
      <span
        class={['bar', { isLatest, loss: turns === 'X' }]}
        style:width="calc((100% - 7.5em) * {count / most})"
      ></span>
      <span class="muted" aria-hidden="true">{grouped(count)}{isLatest ? ` · ${stats.latest}` : ''}</span>
    </li>
  {/each}
</ol>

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
    line-height: 1.1;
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
    border-color: var(--primary);
    background: var(--matched);
  }

  .loss {
    border-color: transparent;
    background: var(--stitch);
  }
</style>
