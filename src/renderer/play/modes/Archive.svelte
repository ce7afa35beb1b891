<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { tick, untrack } from 'svelte'
  import type { DayState } from '../../../bridge/calls/play'
  import {
    addDays,
    daysOfMonth,
    FIRST_ARCHIVE_DAY,
    firstOfMonth,
    weekdayOf,
    type Day,
  } from '../../../domain/days'
  import { app } from '../../app.svelte'
  import { arrowStep } from '../../board/keystrokes'
  import { query } from '../../query.svelte'
  import { openDaily } from '../actions'
  import type { ChoiceProps } from '../../games/contract'

  const { board }: ChoiceProps = $props()

  const { archive: text, dates } = $derived(app.text)
  const { rules } = $derived(board)
  const reply = query('archive', () => ({ rules, from: FIRST_ARCHIVE_DAY, to: app.today }))
  const states = $derived<Record<Day, DayState | undefined>>(reply.value ?? {})
  const firstFocus = untrack(() => board.view?.day) ?? app.today
  let month = $state(firstOfMonth(firstFocus))
  const days = $derived(daysOfMonth(month))
  const isOpen = (day: Day): boolean => day >= FIRST_ARCHIVE_DAY && day <= app.today
  let grid: HTMLElement

  function turnTo(day: Day): void {
    if (day >= FIRST_ARCHIVE_DAY && firstOfMonth(day) <= app.today) month = firstOfMonth(day)
  }

  async function focusOn(day: Day): Promise<void> {
    turnTo(day)
    await tick()
    grid?.querySelectorAll('button')[Number(day.slice(8)) - 1]?.focus()
  }

  function roam(event: KeyboardEvent, from: Day): void {
    const step = arrowStep(event.key, 7)
    if (step) event.preventDefault()
    if (step && isOpen(addDays(from, step))) void focusOn(addDays(from, step))
  }

  function scoreOf({ outcome, turns }: DayState): string {
    if (!outcome) return '…'
    return outcome === 'won' ? String(turns) : 'X'
  }

  void focusOn(firstFocus)
</script>

<section class="panel stack" aria-label={app.text.names.mode.archive}>
  <div class="row">
    <button
      class="button quiet"
      aria-label={text.previousMonth}
      aria-disabled={month <= FIRST_ARCHIVE_DAY}
      onclick={() => turnTo(addDays(month, -1))}
    >
      <ChevronLeft />
    </button>
    <h2 aria-live="polite">{dates.month(month)}</h2>
    <button
      class="button quiet"
      aria-label={text.nextMonth}
      aria-disabled={month >= firstOfMonth(app.today)}
      onclick={() => turnTo(addDays(month, 31))}
    >
      <ChevronRight />
    </button>
    <p class="muted">
      {app.rulesName(rules)} · {text.summary(
        days.filter((day) => states[day]?.outcome === 'won').length,
        days.filter(isOpen).length,
      )}
    </p>
  </div>
  <div bind:this={grid} class="days">
    {#each dates.weekdays as weekday (weekday)}<span class="muted" aria-hidden="true">{weekday}</span>{/each}
    {#each days as day (day)}
      {const state = $derived(states[day])}
      <button
        class={state && (state.outcome ?? 'begun')}
        style:grid-column={weekdayOf(day) + 1}
        disabled={!isOpen(day)}
        aria-label="{dates.day(day)}, {text.dayState(state)}"
        aria-current={day === app.today && 'date'}
        onkeydown={(event) => roam(event, day)}
        onclick={() => openDaily(board, day)}
      >
        <span>{Number(day.slice(8))}</span>{#if state}<b
            data-mark={state.outcome === 'won' ? 'G' : undefined}
          >
            {scoreOf(state)}
          </b>{/if}
      </button>
    {/each}
  </div>
  <p class="muted">{text.help}</p>
</section>

<style>
  h2 {
    min-width: 9.5rem;
    font-size: 1.25rem;
    text-align: center;
  }

  .row > p {
    margin-left: auto;
  }

  .days {
    display: grid;
    flex: 1;
    grid-template: auto / repeat(7, minmax(0, 1fr));
    grid-auto-rows: minmax(2.4rem, 1fr);
    gap: clamp(0.15rem, 0.5vw, 0.4rem);
    text-align: center;
  }

  .days > button {
    position: relative;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--cell);
  }

  button > span {
    position: absolute;
    top: 4%;
    left: 7%;
    font-size: clamp(0.7rem, 2vh, 0.95rem);
    font-weight: 680;
  }

  b {
    display: inline-block;
    min-width: 1.5em;
    padding-inline: 0.25em;
    border-radius: 0.25em;
    font-size: clamp(0.85rem, 3.2vh, 1.8rem);
    font-weight: 820;
  }

  .days > button:is(:hover:enabled, [aria-current='date']) {
    border-color: var(--chalk);
  }

  .days > .lost {
    color: var(--alarm);
  }

  .days > .begun {
    background: var(--key);
  }
</style>
