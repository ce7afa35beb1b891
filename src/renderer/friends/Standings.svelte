<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import type { CoachLine, Rivalry, TableView } from '../../bridge/calls/friends'
  import { mean } from '../../messages/numbers'
  import { personName } from '../../messages/table'
  import { app } from '../app.svelte'

  const { table, coach }: { table: TableView; coach?: CoachLine | null } = $props()

  const AT_FIRST = 12
  const { friends: text, stats } = $derived(app.text)
  let showsAll = $state(false)
  const lines = $derived(table.lines.filter(({ me }, place) => showsAll || me || place < AT_FIRST))
  const hasCompany = $derived(table.lines.length > 1)
  const isRival = $derived(table.lines.some(({ me }) => me))
</script>

{#snippet record({ against }: Rivalry)}
  {Object.values(against).some(Boolean) ? text.record(against).replace(/(?<=\d) /g, '\u00a0') : mean(null)}
{/snippet}

<table class="data-table" aria-label={text.view.table}>
  <thead>
    <tr>
      <th class="rank">{text.rank}</th>
      <th class="name">{text.name}</th>
      <th>{text.average}</th>
      <th>{stats.played}</th>
      {#if hasCompany}<th>{text.daysWon}</th>{/if}
      {#if isRival}<th class="against">{text.against}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each lines as line, place (place)}
      <tr class={{ me: line.me }}>
        <td class="rank">
          <b class={{ first: line.rank === 1 && hasCompany }}>{line.rank ?? mean(null)}</b>
        </td>
        <th class="name" scope="row"><bdi>{personName(app.text, line)}</bdi></th>
        <td class="average">{mean(line.average)}</td>
        <td>{line.played}</td>
        {#if hasCompany}<td>{line.daysWon}</td>{/if}
        {#if isRival}<td class="against">
            {#if !line.me}{@render record(line)}{/if}
          </td>{/if}
      </tr>
    {/each}
    {#if coach}
      <tr class="coach" title={text.coachHelp}>
        <td class="rank"><GraduationCap /></td>
        <th class="name" scope="row">{app.text.coach.title}</th>
        <td class="average">{mean(coach.average)}</td>
        <td>{coach.played}</td>
        {#if hasCompany}<td></td>{/if}
        <td class="against">{@render record(coach)}</td>
      </tr>
    {/if}
  </tbody>
</table>
{#if lines.length < table.lines.length}
  <button class="button quiet" onclick={() => (showsAll = true)}>{text.showAll(table.lines.length)}</button>
{/if}
{#if lines.some(({ rank }) => rank === null)}<p class="muted">{text.unranked}</p>{/if}

<style>
  .data-table :is(th, td):not(.name) {
    text-align: center;
  }

  .rank {
    width: 3.4rem;
  }

  .rank > :global(.lucide) {
    vertical-align: middle;
  }

  .rank > b {
    display: inline-grid;
    place-items: center;
    min-width: 1.9rem;
    height: 1.9rem;
    border-radius: 1rem;
    background: var(--cell);
  }

  .rank > .first {
    background: var(--exist);
    color: var(--on-lamp);
  }

  .name {
    width: 32%;
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .average {
    font-size: 1.25rem;
    font-weight: 800;
  }

  .me {
    background: var(--raised);
  }

  td.against,
  .coach {
    color: var(--muted);
  }

  @media (max-width: 620px) {
    .data-table :is(th, td) {
      padding-inline: 0.25rem;
    }

    td.against {
      font-size: 0.8rem;
    }
  }
</style>
