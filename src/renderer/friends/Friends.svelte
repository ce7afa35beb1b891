<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import Users from '@lucide/svelte/icons/users'
  import type { Undoable } from '../../bridge/calls/other-results'
  import { SOURCES } from '../../domain/other-results/sources'
  import { sourceTitle } from '../../messages/table'
  import { app } from '../app.svelte'
  import OwnRecord from '../other-results/OwnRecord.svelte'
  import { focusHeading, otherGames } from '../other-results/state.svelte'
  import { players } from '../players/players.svelte'
  import { query } from '../query.svelte'
  import Select from '../ui/Select.svelte'
  import MonthTable from './MonthTable.svelte'

  /* One source at a time: its table, and for another game also the player's own record there. */

  const VIEWS = ['table', 'record'] as const
  const { friends: text, otherResults, stats } = $derived(app.text)
  const reply = query('tableSources', () => ({}))
  const undoable = query('undoableResults', () => ({}))
  const options = $derived(reply.value?.sources ?? [])
  const source = $derived(
    options.find(({ id }) => id === (otherGames.source ?? reply.value?.usual)) ?? options.at(0),
  )
  const otherGame = $derived(SOURCES.find((id) => id === source?.id))
  const showsRecord = $derived(otherGame && (otherGames.view === 'record' || !source?.hasCompany))
  const kept = query('otherGames', () => (showsRecord ? {} : undefined))
  const record = $derived(kept.value?.find((view) => view.source === otherGame))
  /** The invitation has the way to a chat itself. */
  const invites = $derived(showsRecord && !record)
  const hasPeople = $derived(
    options.some(({ hasCompany }) => hasCompany) || (players.view?.players.length ?? 0) > 1,
  )

  async function undo(change: Undoable): Promise<void> {
    if (await otherGames.undo(change)) await otherGames.announce({ lines: ({ undone }) => [undone] })
    focusHeading()
  }
</script>

{#snippet chooseChat(primary: boolean)}
  <button
    class={['button', { primary, quiet: !primary }]}
    onclick={() => app.open(() => import('../other-results/ImportDialog.svelte'), { origin: {} })}
  >
    <FileUp />{otherResults.chooseFile}
  </button>
{/snippet}

{#if source}
  <div class="row">
    <Select
      inline
      label={stats.game}
      options={options.map(({ id }) => id)}
      value={source.id}
      name={(id) => sourceTitle(app.text, options.find((option) => option.id === id) ?? source)}
      onchange={(id) => otherGames.turnTo({ source: id, view: otherGames.view })}
    />
    {#if otherGame && source.hasCompany}
      <div class="segments" role="group" aria-label={stats.views}>
        {#each VIEWS as view (view)}
          <button aria-pressed={otherGames.view === view} onclick={() => (otherGames.view = view)}>
            {text.view[view]}
          </button>
        {/each}
      </div>
    {/if}
    <div class="row actions">
      {#if undoable.value && !otherGames.notice}
        {const change = $derived(undoable.value)}
        <button class="button quiet" onclick={() => undo(change)}>
          {otherResults.undoLast[change.kind]}
        </button>
      {/if}
      {#if !invites}{@render chooseChat(false)}{/if}
      {#if hasPeople}
        <button class="button quiet" onclick={() => app.open(() => import('./People.svelte'), {})}>
          <Users />{text.manage}
        </button>
      {/if}
    </div>
  </div>
  {#if otherGame && showsRecord}
    {#if kept.value}<OwnRecord source={otherGame} view={record} {chooseChat} />{/if}
  {:else}
    {#key source.id}<MonthTable source={source.id} />{/key}
  {/if}
{/if}

<style>
  .actions {
    gap: 0;
    margin-left: auto;
  }
</style>
