<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import type { MarkingView } from '../../../bridge/calls/drills'
  import { app } from '../../app.svelte'

  /* A Deduce drill's answers. Once marked they stay, with the solution lit and a wrong choice crossed. */

  interface Props {
    choices: readonly string[]
    marking?: MarkingView
    onchoose: (choice: string) => void
  }

  const { choices, marking, onchoose }: Props = $props()

  const text = $derived(app.text.drills)
</script>

{#if marking}
  <!-- The card beside it says the same in words. -->
  <div class="choices" aria-hidden="true">
    {#each choices as choice (choice)}
      {const [isSolution, isOwn] = $derived([choice === marking.solution, choice === marking.answer])}
      <span
        class={['button marked', { place: Number(choice), wrong: isOwn && !isSolution }]}
        data-mark={isSolution ? 'G' : undefined}
      >
        {#if isSolution}<Check />{:else if isOwn}<X />{/if}{text.choice(choice)}
      </span>
    {/each}
  </div>
{:else}
  <div class="choices" role="group" aria-labelledby="drill-question">
    {#each choices as choice (choice)}
      <button class={['button', { place: Number(choice) }]} onclick={() => onchoose(choice)}>
        {text.choice(choice)}
      </button>
    {/each}
  </div>
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .button {
    flex: 1 1 45%;
    min-height: clamp(2.2rem, 8vh, 3.6rem);
    background: var(--key);
  }

  .place {
    flex-basis: 25%;
  }

  button:hover {
    border-color: var(--chalk);
  }

  .marked,
  .marked:not([data-mark]):hover {
    border-color: var(--line);
    background: var(--cell);
    color: var(--muted);
  }

  .marked.marked.wrong {
    border-color: var(--alarm);
    color: var(--alarm);
  }
</style>
