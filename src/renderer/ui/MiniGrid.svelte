<script lang="ts">
  import type { Mark } from '../../domain/clues/marks'

  /* A play's colours in small. It takes its size from --dot, and says nothing that the text beside it doesn't. */

  const { rows }: { rows: readonly (readonly (Mark | undefined)[])[] } = $props()
</script>

<span class="grid" aria-hidden="true">
  {#each rows as marks, row (row)}
    <span>
      {#each marks as mark, place (place)}<i data-mark={mark}></i>{/each}
    </span>
  {/each}
</span>

<style>
  .grid,
  .grid > span {
    display: inline-flex;
    gap: calc(var(--dot, 0.9rem) * 0.18);
  }

  .grid {
    flex: none;
    flex-direction: column;
    font-size: 0;
  }

  i {
    width: var(--dot, 0.9rem);
    height: var(--dot, 0.9rem);
    border-radius: 18%;
    background: var(--raised);
  }
</style>
