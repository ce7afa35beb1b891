<script lang="ts">
  import { HISTORY_PAGE_SIZE, LONGEST } from '../../bridge/limits'
  import { app } from '../app.svelte'
  import { query } from '../query.svelte'
  import { choices, chosenFilter } from './choices.svelte'
  import HistoryRow from './HistoryRow.svelte'

  const ORDERS = ['newest', 'worst'] as const
  const { stats, play } = $derived(app.text)
  // Asking sets the coach going through the history, and the skills fill in as it does.
  query('reviewProgress', () => ({}), { refreshOn: 'reviewed' })
  const reply = query('history', () => ({
    filter: chosenFilter(),
    search: choices.search,
    page: choices.page,
    order: choices.order,
  }))
  const { rows, total } = $derived(reply.value ?? { rows: [], total: 0 })
  const reviews = query(
    'knownReviews',
    () => (app.settings.beginner ? undefined : { ids: rows.map(({ id }) => id) }),
    { refreshOn: 'reviewed' },
  )
  const before = $derived(choices.page * HISTORY_PAGE_SIZE)
  const lastPage = $derived(Math.max(0, Math.ceil(total / HISTORY_PAGE_SIZE) - 1))

  $effect(() => {
    if (reply.value && choices.page > lastPage) choices.page = lastPage
  })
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
    <div class="segments" role="group" aria-label={stats.order}>
      {#each ORDERS as order (order)}
        <button
          aria-pressed={choices.order === order}
          onclick={() => Object.assign(choices, { order, page: 0 })}
        >
          {stats.orders[order]}
        </button>
      {/each}
    </div>
    <div class="row pages">
      <p class="muted" aria-live="polite">
        {total > 0 ? stats.range(before + 1, Math.min(total, before + HISTORY_PAGE_SIZE), total) : ''}
      </p>
      <button
        class="button"
        aria-disabled={choices.page === 0}
        onclick={() => (choices.page = Math.max(0, choices.page - 1))}
      >
        {stats.previousPage}
      </button>
      <button
        class="button"
        aria-disabled={choices.page >= lastPage}
        onclick={() => (choices.page = Math.min(lastPage, choices.page + 1))}
      >
        {stats.nextPage}
      </button>
    </div>
  </div>
  {#if rows.length > 0}
    <table class="data-table" aria-label={stats.view.history}>
      <thead>
        <tr>
          <th>{stats.date}</th><th>{play.modes}</th><th>{stats.answer}</th><th>
            {stats.result}
          </th><th>{app.text.coach.skill}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.id)}<HistoryRow
            {row}
            review={reviews.value && Object.hasOwn(reviews.value, row.id) ? reviews.value[row.id] : undefined}
          />{/each}
      </tbody>
    </table>
  {:else}
    <p class="muted none">{reply.value ? stats.noRows : app.text.app.loading}</p>
  {/if}
</section>

<style>
  input {
    flex: 1 1 12rem;
    min-width: 0;
    max-width: 18rem;
  }

  .pages {
    margin-left: auto;
  }

  @media (max-width: 740px) {
    thead {
      display: none;
    }
  }

  .none {
    padding: 2.5rem;
    text-align: center;
  }
</style>
