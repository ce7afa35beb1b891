<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Sparkles from '@lucide/svelte/icons/sparkles'
  import Star from '@lucide/svelte/icons/star'
  import type { Verdict } from '../../domain/coach/types'
  import { verdictOf } from '../../messages/verdicts'
  import { app } from '../app.svelte'

  const {
    verdict,
    great = false,
    signOnly = false,
  }: { verdict: Verdict; great?: boolean; signOnly?: boolean } = $props()

  const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' }
  const word = $derived(verdictOf(app.text, { verdict, great }))
</script>

<!-- A beginner is told only what went well. -->
{#if !app.settings.beginner || !(verdict in SIGNS)}
  <span class="verdict" title={signOnly ? word : undefined}>
    <span class={['sign', great ? 'great' : verdict]} aria-hidden="true">
      {#if great}<Sparkles />
      {:else if verdict === 'best'}<Star />
      {:else if verdict === 'good'}<Check />
      {:else}{SIGNS[verdict]}{/if}
    </span>
    <span class={{ unseen: signOnly }}>{word}</span>
  </span>
{/if}

<style>
  .verdict {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    font-weight: 700;
    white-space: nowrap;
  }

  /* Green, yellow and grey are the marks', so no verdict has them. */
  .sign {
    display: grid;
    place-items: center;
    width: 1.9em;
    height: 1.7em;
    border: 1px solid rgb(0 0 0 / 25%);
    border-radius: 0.5em 0.5em 0.9em 0.9em;
    color: var(--on-lamp);
    font-size: 0.8em;
    font-weight: 850;
    line-height: 1;
  }

  .best {
    background: #62e3e8;
  }

  .great {
    background: #ffffff;
    box-shadow: 0 0 0 2px #62e3e8;
  }

  :is(.best, .great) > :global(svg) {
    fill: currentColor;
  }

  .good {
    background: #c3d6f5;
  }

  .good > :global(svg) {
    stroke-width: 3.5;
  }

  .inaccuracy {
    background: #d9b3ff;
  }

  .mistake {
    background: #ffa8c5;
  }

  .blunder {
    background: #ff6f61;
  }
</style>
