<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import type { PlayView } from '../../../bridge/calls/play'
  import { describeClue } from '../../../messages/describe'
  import { app } from '../../app.svelte'
  import type { Board } from '../board.svelte'
  import { openCorrection } from './computer.svelte'

  const { board, view }: { board: Board; view: PlayView } = $props()

  const { duel: text } = $derived(app.text)
</script>

<div class="row" role="group" aria-label={text.earlierAnswers}>
  <span class="muted">{text.earlierAnswers}</span>
  {#each view.duel?.half.clues ?? [] as clue, turn (turn)}
    <button
      class="button"
      aria-label={text.correct(clue.guess, describeClue(app.text, clue))}
      onclick={() => openCorrection(board, view, turn)}
    >
      <Pencil />{clue.guess}
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 0.25rem;
  }

  span {
    width: 100%;
  }

  .button {
    min-height: 1.8rem;
    padding-inline: 0.45rem;
    border-color: var(--grid);
  }
</style>
