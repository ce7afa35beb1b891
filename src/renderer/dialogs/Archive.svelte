<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import X from '@lucide/svelte/icons/x'
  import { tick, untrack } from 'svelte'
  import type { DayState } from '../../bridge/views'
  import { addDays, FIRST_ARCHIVE_DAY, weekdayOf, type Day } from '../../domain/days'
  import { app } from '../app.svelte'
  import { daysOfMonth, firstOfMonth } from '../calendar'
  import { dailyRules, openDaily } from '../play/actions'
  import type { Table } from '../play/board.svelte'
  import { arrowStep } from '../input/keystrokes'
  import Dialog from '../ui/Dialog.svelte'

  const { table }: { table: Table } = $props()

  const SIGNS = { won: Check, lost: X, begun: Ellipsis }
  const { dialogs, dates, names } = $derived(app.text)
  const rules = untrack(() => dailyRules(table))
  const firstFocus = untrack(() => table.view?.day) ?? app.today
  let month = $state(firstOfMonth(firstFocus))
  let grid: HTMLElement
  let states = $state.raw<Record<Day, DayState | undefined>>({})

  void app
    .ask('archive', { rules, from: FIRST_ARCHIVE_DAY, to: app.today })
    .then((found) => (states = found ?? {}))

  function turnTo(day: Day): void {
    if (day >= FIRST_ARCHIVE_DAY && firstOfMonth(day) <= app.today) month = firstOfMonth(day)
  }

  async function roam(event: KeyboardEvent, from: Day): Promise<void> {
    const step = arrowStep(event.key, 7)
    if (!step) return
    event.preventDefault()
    const day = addDays(from, step)
    if (day < FIRST_ARCHIVE_DAY || day > app.today) return
    turnTo(day)
    await tick()
    grid.querySelectorAll('button')[Number(day.slice(8)) - 1].focus()
  }

  function open(day: Day): void {
    openDaily(table, day)
    app.dialog = undefined
  }
</script>

<Dialog title="{names.mode.archive} · {app.rulesName(rules)}" width="27rem">
  <div class="panel stack">
    <div class="row spread">
      <button
        class="button quiet"
        aria-label={dialogs.previousMonth}
        aria-disabled={month <= FIRST_ARCHIVE_DAY}
        onclick={() => turnTo(addDays(month, -1))}
      >
        <ChevronLeft />
      </button>
      <h3 aria-live="polite">{dates.month(month)}</h3>
      <button
        class="button quiet"
        aria-label={dialogs.nextMonth}
        aria-disabled={month >= firstOfMonth(app.today)}
        onclick={() => turnTo(addDays(month, 31))}
      >
        <ChevronRight />
      </button>
    </div>
    <div bind:this={grid} class="days">
      {#each dates.weekdays as weekday (weekday)}<span class="muted" aria-hidden="true">
          {weekday}
        </span>{/each}
      {#each daysOfMonth(month) as day (day)}
        {const state = $derived(states[day])}
        {const Sign = $derived(state && SIGNS[state])}
        <button
          class={state}
          style:grid-column={weekdayOf(day) + 1}
          data-mark={state === 'won' ? 'G' : undefined}
          disabled={day > app.today || day < FIRST_ARCHIVE_DAY}
          aria-label="{dates.day(day)}, {dialogs.dayState[state ?? 'open']}"
          aria-current={day === app.today && 'date'}
          data-first={day === firstFocus || undefined}
          onkeydown={(event) => roam(event, day)}
          onclick={() => open(day)}
        >
          {Number(day.slice(8))}{#if Sign}<Sign />{/if}
        </button>
      {/each}
    </div>
  </div>
  <p class="muted">{dialogs.archiveHelp}</p>
</Dialog>

<style>
  .days {
    display: grid;
    grid-template: auto repeat(6, clamp(2rem, 6.5vh, 2.7rem)) / repeat(7, 1fr);
    gap: 0.25rem;
    text-align: center;
  }

  .days > button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--cell);
    font-size: 0.93rem;
    font-weight: 680;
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
