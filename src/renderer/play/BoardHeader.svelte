<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import type { PlayView } from '../../bridge/calls/play'
  import { app } from '../app.svelte'
  import { giveUp, newGame, openDaily } from './actions'
  import type { Board } from './board.svelte'
  import { halfOf, nameOf, typingSide } from './sides'

  const { board, view }: { board: Board; view: PlayView } = $props()

  const { names, play, dates } = $derived(app.text)
  const { duel } = $derived(view)
  const title = $derived(view.day ? dates.day(view.day) : names.mode[view.mode])
</script>

<header>
  <h2>{title} <span class="muted">{app.fullRulesName(view.rules)}</span></h2>
  {#if duel?.score}
    {const { won, lost, drawn } = $derived(duel.score)}
    <b>
      {app.text.duel.score(
        nameOf(app.text, duel, 'player'),
        won,
        lost,
        nameOf(app.text, duel, 'rival'),
        drawn,
      )}
    </b>
  {/if}
  {#if view.mode === 'daily' && view.day !== app.today}
    <button class="button" onclick={() => openDaily(board)}>{play.playToday}</button>
  {/if}
  {#if halfOf(view, typingSide(duel)).clues.length > 0 && !view.ending && !duel?.found}
    {#if view.mode === 'practice'}
      <button class="button quiet" onclick={() => newGame(board)}><RotateCcw />{play.startOver}</button>
    {/if}
    <button class="button quiet" onclick={() => giveUp(board)}><Flag />{play.giveUp}</button>
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    min-height: clamp(2rem, 6vh, 2.55rem);
    padding-bottom: clamp(0px, 1vh - 4px, 0.3rem);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1.05rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .quiet {
    color: var(--muted);
  }
</style>
