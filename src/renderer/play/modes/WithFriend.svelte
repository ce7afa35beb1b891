<script lang="ts">
  import { app } from '../../app.svelte'
  import type { ChoiceProps } from '../../games/contract'
  import DuelSetup from '../duel/DuelSetup.svelte'
  import Challenge from './Challenge.svelte'

  const { board, game, showPlay }: ChoiceProps = $props()

  const { names, play } = $derived(app.text)
</script>

<div class="stack">
  <div class="segments" role="group" aria-label={play.withFriend}>
    {#each ['duel', 'challenge'] as const as mode (mode)}
      <button aria-pressed={board.choosing === mode} onclick={() => (board.choosing = mode)}>
        {names.mode[mode]}
      </button>
    {/each}
  </div>
  {#if board.choosing === 'challenge'}<Challenge {board} {game} {showPlay} />
  {:else}<DuelSetup {board} {game} {showPlay} />{/if}
</div>

<style>
  .stack {
    justify-self: center;
    width: min(100%, 52rem);
  }

  .segments {
    align-self: center;
  }
</style>
