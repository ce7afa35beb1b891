<script lang="ts">
  import { app } from '../app.svelte'
  import { tileCapitals } from '../ui/tile-language'

  /** `count` includes those that aren't named. */
  const { words, count, label }: { words: readonly string[]; count: number; label: string } = $props()

  const capitals = tileCapitals()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls, also by keyboard) -->
<ul aria-label={label} tabindex="0">
  {#each words as word (word)}<li>{capitals(word)}</li>{/each}
  {#if count > words.length}<li class="muted">{app.text.coach.andMore(count - words.length)}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.7rem;
    max-height: var(--words-height, 6rem);
    padding: 0.3rem 0.55rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--raised);
    font-size: 0.9rem;
    font-weight: 650;
  }
</style>
