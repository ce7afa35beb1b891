<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark'
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import type { Mode } from '../../domain/play/modes'
  import { app } from '../app.svelte'
  import type { GameScreens } from '../games/contract'
  import { openDaily, openDuel, openPractice } from './actions'
  import type { Board } from './board.svelte'

  const { board, game }: { board: Board; game: GameScreens } = $props()

  const MODES: [Mode, () => void][] = [
    ['daily', () => openDaily(board)],
    ['practice', () => openPractice(board)],
    ['archive', () => (board.choosing = 'archive')],
    ['duel', () => openDuel(board)],
    ['challenge', () => (board.choosing = 'challenge')],
  ]

  const { names, play } = $derived(app.text)

  function toggleHelp(): void {
    board.helpOpen = !board.helpOpen || board.choosing !== undefined
    board.choosing = undefined
  }
</script>

<div class="row toolbar">
  <div class="segments" role="group" aria-label={play.modes}>
    {#each MODES as [mode, choose] (mode)}
      <button aria-pressed={(board.choosing ?? board.view?.mode) === mode} onclick={choose}>
        {names.mode[mode]}
      </button>
    {/each}
  </div>
  {#if game.Picker}<div class="row picker"><game.Picker {board} /></div>{/if}
  <div class="row tools">
    <button class="button quiet" title={play.options} onclick={() => app.open(game.options, { board })}>
      <SlidersHorizontal /><span>{play.options}</span>
    </button>
    <button class="button quiet" title={play.howToPlay} aria-expanded={board.helpOpen} onclick={toggleHelp}>
      <CircleHelp /><span>{play.howToPlay}</span>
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

  @media (max-width: 1080px) {
    .tools span {
      position: absolute;
      clip-path: inset(50%);
      translate: -100%;
    }
  }

  @media (max-width: 740px) {
    .toolbar {
      gap: 0.2rem;
    }

    .toolbar :global(.segments > *) {
      padding: 0.15rem 0.5rem;
    }

    .picker {
      order: 1;
    }
  }
</style>
