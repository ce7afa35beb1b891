<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import type { PlayView } from '../../bridge/views'
  import { app } from '../app.svelte'
  import { giveUp, newGame, openDaily } from './actions'
  import type { Table } from './board.svelte'

  const { table, view }: { table: Table; view: PlayView } = $props()

  const { names, play, dates } = $derived(app.text)
  const title = $derived(view.day ? dates.day(view.day) : names.mode[view.mode])
</script>

<header>
  <h2>{title} <span class="muted">{app.fullRulesName(view.rules)}</span></h2>
  {#if view.mode === 'daily' && view.day !== app.today}
    <button class="button" onclick={() => openDaily(table)}>{play.playToday}</button>
  {/if}
  {#if view.clues.length > 0 && !view.ending}
    {#if view.mode === 'practice'}
      <button class="button quiet" onclick={() => newGame(table)}><RotateCcw />{play.startOver}</button>
    {/if}
    <button class="button quiet" onclick={() => giveUp(table)}><Flag />{play.giveUp}</button>
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    min-height: 2.55rem;
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1.05rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    margin-left: 0.35rem;
    font-weight: 550;
  }

  .quiet {
    color: var(--muted);
  }
</style>
