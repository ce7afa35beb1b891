<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { dayNumber, daysOfMonth, weekdayOf, type Day } from '../../domain/days'
  import type { DailyResults } from '../../domain/stats/statistics'
  import { app } from '../app.svelte'
  import AsTable from './AsTable.svelte'

  interface Props {
    dailies: DailyResults
    /** A filtered or imported record lacks days that were played, so it calls none missed, and ends with its last year. */
    partial?: boolean
    onday?: (day: Day) => void
  }
  type State = 'won' | 'lost' | 'missed'

  const { dailies, partial = false, onday }: Props = $props()

  const states = $derived<State[]>(partial ? ['won', 'lost'] : ['won', 'lost', 'missed'])
  const { stats, dates } = $derived(app.text)
  const firstPlayed = $derived(Object.keys(dailies).sort()[0])
  const thisYear = $derived(
    Number(((partial && Object.keys(dailies).sort().at(-1)) || app.today).slice(0, 4)),
  )
  const firstYear = $derived(Math.min(thisYear, Number(firstPlayed?.slice(0, 4))))
  let yearsBack = $state(0)
  const year = $derived(Math.max(firstYear, thisYear - yearsBack))
  const months = $derived(
    Array.from({ length: 12 }, (_, month) => daysOfMonth(`${year}-${String(month + 1).padStart(2, '0')}-01`)),
  )

  /** Today isn't missed while it lasts. */
  function stateOf(day: Day): State | undefined {
    return dailies[day] ?? (!partial && day > firstPlayed && day < app.today ? 'missed' : undefined)
  }

  function columnOf(day: Day): number {
    const newYear = `${year}-01-01`
    return Math.floor((dayNumber(day) - dayNumber(newYear) + weekdayOf(newYear)) / 7) + 1
  }

  const daysIn = (days: Day[], state: State): Day[] => days.filter((day) => stateOf(day) === state)
  const summary = $derived.by(() => {
    const [won, lost, missed] = states.map((state) => daysIn(months.flat(), state).length)
    return stats.calendarSummary(won, lost, missed)
  })
</script>

<section class="panel stack">
  <div class="row">
    <h2>{stats.calendar}</h2>
    {#if firstPlayed}
      {#each states as state (state)}<span class="row muted legend">
          <i class={state}></i>{stats.calendarState[state]}
        </span>{/each}
      <button
        class="button quiet"
        aria-label={stats.previousYear}
        aria-disabled={year <= firstYear}
        onclick={() => (yearsBack = thisYear - Math.max(firstYear, year - 1))}
      >
        <ChevronLeft />
      </button>
      <b aria-live="polite">{year}</b>
      <button
        class="button quiet"
        aria-label={stats.nextYear}
        aria-disabled={year >= thisYear}
        onclick={() => (yearsBack = Math.max(0, thisYear - year - 1))}
      >
        <ChevronRight />
      </button>
    {/if}
  </div>
  {#if firstPlayed}
    <div
      class="year"
      role="img"
      aria-label="{stats.calendar} {year}: {summary}"
      style:--weeks={columnOf(`${year}-12-31`)}
    >
      <div class="months">
        {#each months as [first] (first)}
          <span class="muted" style:grid-column="{columnOf(first)} / span 4">{dates.shortMonth(first)}</span>
        {/each}
      </div>
      <div class="days">
        <!-- The days of the first week that belong to the year before. -->
        {#each { length: weekdayOf(`${year}-01-01`) }, day (day)}<span></span>{/each}
        {#each months.flat() as day (day)}
          <i
            role="presentation"
            onclick={() => day <= app.today && onday?.(day)}
            class={[stateOf(day), onday && day <= app.today && 'opens']}
            title={dates.day(day)}
          ></i>
        {/each}
      </div>
    </div>
    <AsTable>
      <thead>
        <tr>
          <th>{stats.month}</th>{#each states as state (state)}<th>{stats.calendarState[state]}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each months.filter((days) => days.some(stateOf)) as days (days[0])}
          <tr>
            <th scope="row">{dates.shortMonth(days[0])}</th>
            {#each states as state (state)}<td>
                {daysIn(days, state)
                  .map((day) => Number(day.slice(8)))
                  .join(', ')}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </AsTable>
  {:else}
    <p class="muted">{stats.noDailies}</p>
  {/if}
</section>

<style>
  h2 {
    margin-right: auto;
  }

  .legend {
    gap: 0.3rem;
    margin-right: 0.5rem;
  }

  .legend i {
    width: 0.9rem;
    height: 0.9rem;
  }

  .year {
    font-size: min(1rem, 2.4vw);
  }

  .year > div {
    display: grid;
    grid-template-columns: repeat(var(--weeks), minmax(0, 1fr));
    gap: min(0.2rem, 0.25vw);
  }

  /* With its size known beforehand, the grid needn't measure its 365 days. */
  .days {
    grid-template-rows: repeat(7, minmax(0, 1fr));
    grid-auto-flow: column;
    aspect-ratio: var(--weeks) / 7;
    contain: strict;
  }

  .months {
    margin-bottom: 0.2rem;
  }

  .months > span {
    grid-row: 1;
    font-size: 0.9em;
    white-space: nowrap;
  }

  i {
    border-radius: 20%;
    background: var(--cell);
    forced-color-adjust: none;
  }

  .opens:hover {
    outline: 2px solid var(--chalk);
    cursor: pointer;
  }

  .won {
    background: var(--matched);
  }

  .lost {
    background: #ff8873;
    clip-path: polygon(
      20% 0,
      50% 30%,
      80% 0,
      100% 20%,
      70% 50%,
      100% 80%,
      80% 100%,
      50% 70%,
      20% 100%,
      0 80%,
      30% 50%,
      0 20%
    );
  }

  .missed {
    border: 1px solid var(--edge);
  }

  @media (forced-colors: active) {
    i {
      border: 1px dotted GrayText;
      background: none;
    }

    .won,
    .lost {
      border: 0;
      background: CanvasText;
    }

    .missed {
      border: 2px solid CanvasText;
    }
  }
</style>
