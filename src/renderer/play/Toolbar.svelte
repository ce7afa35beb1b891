<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark'
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import { type GameName } from '../../domain/games'
  import { type Mode } from '../../domain/play/modes'
  import { BUNDLED_LISTS, isBundled } from '../../domain/lists/bundled'
  import { app } from '../app.svelte'
  import { openDaily, openDuel, openList, openPractice } from './actions'
  import { help } from './help.svelte'
  import type { Table } from './board.svelte'

  const { table }: { table: Table } = $props()

  const MODES: Record<GameName, Mode[]> = {
    baseball: ['practice', 'daily', 'archive', 'duel', 'challenge'],
    word: ['daily', 'practice', 'archive', 'challenge'],
  }
  const CHOOSE: Record<Mode, () => void> = {
    practice: () => openPractice(table),
    daily: () => openDaily(table),
    archive: () => (app.dialog = { name: 'archive', table }),
    duel: openDuel,
    challenge: () => (app.dialog = { name: 'challenge', table }),
  }

  const { names, play } = $derived(app.text)
  const list = $derived(table.view?.rules.game === 'word' ? table.view.rules.list : undefined)
</script>

<div class="row toolbar">
  <div class="segments" role="group" aria-label={play.modes}>
    {#each MODES[table.game] as mode (mode)}
      <button aria-pressed={table.view?.mode === mode} onclick={CHOOSE[mode]}>{names.mode[mode]}</button>
    {/each}
  </div>
  {#if table.game === 'word'}
    <div class="segments" role="group" aria-label={play.wordList}>
      {#each BUNDLED_LISTS as name (name)}
        <button aria-pressed={list === name} onclick={() => openList(name)}>{names.list[name]}</button>
      {/each}
      <button
        aria-pressed={list !== undefined && !isBundled(list)}
        onclick={() => (app.dialog = { name: 'lists' })}
      >
        {play.ownLists}
      </button>
    </div>
  {/if}
  <div class="row tools">
    <button class="button quiet" onclick={() => (app.dialog = { name: 'options', table })}>
      <SlidersHorizontal />{play.options}
    </button>
    <button class="button quiet" aria-expanded={help.open} onclick={() => (help.open = !help.open)}>
      <CircleHelp />{play.howToPlay}
    </button>
  </div>
</div>

<style>
  .toolbar {
    grid-column: 1 / -1;
  }

  .tools {
    gap: 0.1rem;
    margin-left: auto;
  }
</style>
