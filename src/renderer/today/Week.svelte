<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import type { DailyView } from '../../bridge/calls/today'
  import { weekdayOf } from '../../domain/days'
  import { app } from '../app.svelte'

  const { week }: { week: DailyView['week'] } = $props()

  const { today: text, stats, dates } = $derived(app.text)
  const count = (wanted: string): number => week.filter(({ result }) => result === wanted).length
</script>

<div role="img" aria-label="{text.week}: {stats.calendarSummary(count('won'), count('lost'))}">
  {#each week as { day, result } (day)}
    <span class={['muted', { today: day === app.today }]} title={dates.day(day)}>
      <i class={result} data-mark={result === 'won' ? 'G' : undefined}>
        {#if result === 'won'}<Check />{:else if result}<X />{/if}
      </i>
      {dates.weekdays[weekdayOf(day)]}
    </span>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2.5rem));
    justify-content: space-between;
    gap: 0.2rem;
  }

  span {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    font-size: 0.75rem;
    white-space: nowrap;
  }

  .today {
    color: var(--chalk);
    font-weight: 750;
  }

  i {
    display: grid;
    place-items: center;
    width: min(100%, 1.6rem);
    aspect-ratio: 1;
    border: 1px solid var(--edge);
    border-radius: 22%;
  }

  .lost {
    color: var(--alarm);
  }
</style>
