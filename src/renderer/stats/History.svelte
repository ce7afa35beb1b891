<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { untrack } from 'svelte'
  import { HISTORY_PAGE_SIZE, LONGEST } from '../../bridge/limits'
  import type { HistoryRow } from '../../bridge/calls/stats'
  import { dayOf } from '../../domain/days'
  import { capitals } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { visit } from '../shell/navigation'
  import { choices, chosenFilter } from './choices.svelte'
  import { withIsoDate } from './date-search'
  import { latest } from '../latest.svelte'

  const { stats, names, dates, play } = $derived(app.text)
  const reply = latest('history', () => ({
    filter: chosenFilter(),
    search: withIsoDate(choices.search),
    page: choices.page,
  }))
  const { rows, total } = $derived(reply.value ?? { rows: [], total: 0 })
  const before = $derived(choices.page * HISTORY_PAGE_SIZE)
  const lastPage = $derived(Math.max(0, Math.ceil(total / HISTORY_PAGE_SIZE) - 1))

  $effect(() => {
    if (reply.value && choices.page > lastPage) choices.page = lastPage
  })

  function open({ id, rules }: HistoryRow): void {
    choices.opened = id
    visit(rules.game, id)
  }

  function refocus(button: HTMLElement, { id }: HistoryRow): void {
    if (untrack(() => choices.opened) !== id) return
    choices.opened = undefined
    button.focus()
  }
</script>

<section class="card stack" aria-label={stats.view.history}>
  <div class="row">
    <input
      class="field"
      type="search"
      bind:value={choices.search}
      oninput={() => (choices.page = 0)}
      aria-label={stats.search}
      placeholder={stats.search}
      maxlength={LONGEST.typed}
    />
    <p class="muted" aria-live="polite">
      {total > 0 ? stats.range(before + 1, Math.min(total, before + HISTORY_PAGE_SIZE), total) : ''}
    </p>
    <button
      class="button"
      aria-disabled={choices.page === 0}
      onclick={() => (choices.page = Math.max(0, choices.page - 1))}
    >
      {stats.newer}
    </button>
    <button
      class="button"
      aria-disabled={choices.page >= lastPage}
      onclick={() => (choices.page = Math.min(lastPage, choices.page + 1))}
    >
      {stats.older}
    </button>
  </div>
  {#if rows.length > 0}
    <table class="data-table" aria-label={stats.view.history}>
      <thead>
        <tr>
          <th>{stats.date}</th><th>{stats.game}</th><th>{play.modes}</th><th>{stats.answer}</th><th>
            {stats.result}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.id)}
          {const day = $derived(dates.day(dayOf(row.at)))}
          <tr onclick={() => open(row)}>
            <!-- The row takes the click. The button is there for the keyboard. -->
            <td>
              <button {@attach (button) => refocus(button, row)}>
                {day} <span class="muted">{row.at.slice(11, 16)}</span>
              </button>
            </td>
            <td>
              {app.text.games[row.rules.game].name} <span class="muted">{app.fullRulesName(row.rules)}</span>
            </td>
            <td>
              {names.mode[row.mode]}
              {#if row.day && row.day !== dayOf(row.at)}<span class="muted">{dates.day(row.day)}</span>{/if}
            </td>
            <td><b>{capitals(row.secret ?? '')}</b></td>
            <td>
              <span class={['outcome', row.outcome]}>
                {row.outcome ? names.outcome[row.outcome] : stats.unfinished}
              </span>
              {stats.guesses(row.turns)}
              {#if row.helped}<span class="muted helped"><Lightbulb />{play.helped}</span>{/if}
              {#if !row.counted}<span class="muted">· {stats.notCounted}</span>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted none">{reply.value ? stats.noRows : app.text.app.loading}</p>
  {/if}
</section>

<style>
  input {
    flex: 0 1 22rem;
    margin-right: auto;
  }

  tbody tr {
    cursor: pointer;
  }

  tbody tr:hover {
    background: var(--raised);
  }

  td button {
    min-height: 24px;
    text-align: start;
  }

  .outcome {
    display: inline-block;
    min-width: 2.9rem;
    margin-right: 0.3rem;
    padding-inline: 0.45rem;
    border: 1px solid var(--edge);
    border-radius: 0.35rem;
    font-size: 0.85rem;
    font-weight: 700;
    text-align: center;
  }

  .won {
    border-color: var(--matched);
    background: var(--matched);
    color: var(--on-lamp);
  }

  .helped {
    display: inline-flex;
    align-items: center;
    margin-left: 0.3rem;
    vertical-align: bottom;
  }

  .none {
    padding: 2.5rem;
    text-align: center;
  }
</style>
