<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import { mean } from '../../messages/numbers'
  import { personName, sourceTitle } from '../../messages/table'
  import { app } from '../app.svelte'
  import { otherGames } from '../other-results/state.svelte'
  import { query } from '../query.svelte'
  import DayGrids from './DayGrids.svelte'

  /* On Today: the player's place this month, and how the others did at what the player has finished. */

  const LEADERS = 3
  const { friends: text } = $derived(app.text)
  const reply = query('friendsToday', () => ({}))
  const place = $derived(reply.value?.place)
  const results = $derived(reply.value?.results ?? [])
  const coach = query(
    'coachLine',
    () => (place?.alone ? { source: place.source.id, month: place.month } : undefined),
    { quiet: true },
  )
  const table = query('table', () =>
    place && !place.alone ? { source: place.source.id, month: place.month } : undefined,
  )
  const leaders = $derived(
    table.current?.lines.filter(({ me, rank }, at) => me || (rank && at < LEADERS)) ?? [],
  )
  const line = $derived.by(() => {
    if (!place) return undefined
    const title = sourceTitle(app.text, place.source)
    if (!place.alone) return text.place(title, place.rank, place.of)
    return coach.current ? text.againstCoach(title, coach.current.against) : undefined
  })

  function showTable(): void {
    otherGames.turnTo({ source: place?.source.id, view: 'table' })
    otherGames.show()
  }
</script>

{#if line || results.length > 0}
  <section class="card stack" aria-label={text.title}>
    {#if line}<button class="button quiet" onclick={showTable}><Trophy />{line}</button>{/if}
    {#if leaders.length > 0}
      <ol class="row" aria-label={text.view.table}>
        {#each leaders as leader, at (at)}
          <li class={{ me: leader.me }}>
            <b>{leader.rank ?? mean(null)}</b>
            <bdi>{personName(app.text, leader)}</bdi>
            <span class="muted">{mean(leader.average)}</span>
          </li>
        {/each}
      </ol>
    {/if}
    {#if results.length > 0}
      <div class="columns">
        {#each results as { source, entries } (source.id)}
          {const title = $derived(sourceTitle(app.text, source))}
          <div class="stack" role="group" aria-label={title}>
            <h2 class="label">{title}</h2>
            <DayGrids {entries} limit={source.limit} />
          </div>
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.2rem;
    padding: 0.35rem 0.5rem;
  }

  button {
    align-self: start;
    font-size: 1rem;
    text-align: start;
  }

  ol {
    padding: 0 0.55rem 0.45rem;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    max-width: 14rem;
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .me {
    border-color: var(--primary);
    font-weight: 750;
  }

  .columns {
    --column: 20rem;
    padding: 0.2rem 0.55rem 0.55rem;
  }

  .columns > .stack {
    gap: 0.35rem;
  }
</style>
