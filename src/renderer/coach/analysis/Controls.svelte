<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first'
  import Last from '@lucide/svelte/icons/chevron-last'
  import Previous from '@lucide/svelte/icons/chevron-left'
  import Next from '@lucide/svelte/icons/chevron-right'
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { app } from '../../app.svelte'
  import type { Parts } from './moves.svelte'

  const { analysis, moves }: Parts = $props()

  const STEPS = [
    { name: 'first', Icon: First, by: -Infinity },
    { name: 'previous', Icon: Previous, by: -1 },
    { name: 'next', Icon: Next, by: 1 },
    { name: 'last', Icon: Last, by: Infinity },
  ] as const
  const text = $derived(app.text.analysis)
</script>

<div class="row">
  <div role="group" aria-label={text.steps}>
    {#each STEPS as { name, Icon, by } (name)}
      <button
        class="button quiet"
        aria-label={text.step[name]}
        title={text.step[name]}
        aria-disabled={analysis.retrying || analysis.turn === (by < 0 ? 0 : analysis.lastTurn)}
        onclick={() => moves.step(by)}
      >
        <Icon />
      </button>
    {/each}
  </div>
  {#if analysis.line}
    <button class="button primary" onclick={() => moves.change(() => analysis.backToGame())}>
      <Undo />{text.backToGame}
    </button>
  {:else if analysis.secret && !analysis.isEntering}
    <button class="button" onclick={() => moves.change(() => analysis.retry())}>
      <RotateCcw />{text.retry}
    </button>
  {/if}
</div>

<style>
  .row {
    justify-content: space-between;
    gap: 0.2rem;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--line);
  }

  [role='group'] {
    display: flex;
  }

  .button {
    min-height: 2rem;
  }
</style>
