<script lang="ts">
  import type { Count } from '../../domain/clues/marks'
  import { countParts } from '../../messages/describe'
  import { app } from '../app.svelte'

  /* How many balls and strikes, as numerals. A lamp for each digit would be read as that digit's place. */

  const { count, short = false, fresh = false }: { count: Count; short?: boolean; fresh?: boolean } = $props()

  const parts = $derived(countParts(app.text, count, app.settings.shortCounts, short))
</script>

<span class={['count', { fresh }]} aria-hidden="true">
  {#each parts as { mark, number, word }, place (mark)}
    <span data-mark={mark} style:--place={place}>
      {#if number}<b>{number}</b>{/if}{word}
    </span>
  {/each}
</span>

<style>
  .count {
    display: flex;
    flex: none;
    gap: 0.3em;
    font-size: max(0.8rem, var(--tile, 2rem) * 0.36);
    font-weight: 680;
    line-height: 1;
    white-space: pre;
  }

  .count > span {
    padding: 0.3em 0.55em;
    border: 1px solid;
    border-radius: 0.25em;
  }

  b {
    margin-right: 0.08em;
    font-size: 1.15em;
    font-weight: 850;
  }

  .fresh > span {
    animation: light 0.3s calc(var(--place) * 120ms) backwards;
  }
</style>
